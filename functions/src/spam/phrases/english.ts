import type { Phrasebook } from "./phrasebook";

export const english: Phrasebook = {
  offer: `
    (we|i) (also |can |currently |now |)(offer|provide|supply|deliver|sell|manufacture|place)
    (we|i) speciali(s|z)e
    (we|i) (can|could|will|ll|would love to|d love to) (help|assist) (you|your|with|businesses|companies)
    (we|i) (help|ve helped|have helped|helped|work with) … (businesses|companies|firms|brands|owners|clients|msps|agencies|providers|teams|founders)
    (we|i) (can|could|will|ll) (get|put|bring|place|rank|boost|fix|redesign|rebuild|build|create|make|write|generate|promote|remove|handle|deliver) (you|your)
    (like|love|want|wanted|pleased|happy|excited|writing) to (offer|introduce|present|propose)
    (we are|we re|i am|i m|i run|i represent|i work for) (a|an|the|one of the) … (agency|freelance*|manufacturer|factory|supplier|exporter|wholesaler|lender|studio|marketer|copywriter)
    (we are|we re) (a|an) … (outsourcing|offshore|development|marketing|seo|design|leading|professional) (firm|company|team|partner|provider)
    (i am|i m) (a|an) … (expert|specialist|designer|assistant|strategist), (we are|we re|i am|i m) offering
    our … (agency|platform|tool|solution|experts|specialists|developers|factory|writers|service|program|programme|ai|bot) (can|will|helps|offers|provides|lets|finds|gets|has helped|delivers|writes|sends|generates)
    our (prices|pricing|rates|packages|plans|portfolio|catalog|catalogue|price list|services include|case studies)
    my (rates|portfolio|services|prices), our clients (see|get|have seen|typically|report|save|earn)
    we have (a |an |)… (database|list|lists) of, we have # … (developers|engineers|contacts|sites|blogs)
    with # … (developers|programmers), (developers|engineers|assistants|staff) (at|from) ($|#)
    (we|i) (buy|pay) (your|used|old|you|for each|per)
    (i|we) (can|will|would) pay (you|for (a|the|each) (link|post|placement))
    (contribute|submit|publish|write) (a |an |)… (article|post) (for|to|on) your, link (to|back to) (my|our)
    (we|i) (have |ve |just |)(built|launched|developed|created) (a|an) … (tool|platform|system|app|software) that
    (is|are) (now |)(for sale|available for (sale|purchase))
    on behalf of (a|my|our) (client|buyer|investor)
    (we|i) (run|have|operate|own|manage) (a|an) … (service|team|network|program*|platform|marketplace|community|newsletter|podcast) (which|that|of|for|with)
    (we|i) (also |)(build|create|make|write|design|develop|edit|produce|turn|handle|source|recruit|place|generate|automate|book|find|do|manage|look after|take over|work with|partner with|connect|support|train|coach|fund|buy|acquire) … … for … (businesses|companies|firms|brands|owners|clients|msps|smes|agencies|providers|teams|founders|startups|you)
    we (build|create|design|develop|produce|turn|recruit|generate|automate|connect|help|built|partner with|work with)
    i (help|edit|build|design|create)
    (we|i) can (take over|start (right|immediately|today)|do (the same|this for|it for)|make (you|your)|set (you|one|it) up|deliver|remove|supply|send)
    (we|i) ll (send (you|your|over)|clean|handle|do the|build|get you|take care|show you|write)
    (our|my) (team|designers|writers|accountants|linguists|engineers|consultants|staff|assistants|software|system|app|network|database|products?) … (can|offers?|will|helps?|speciali*|provides?)
    (our|my) (previous|past|recent) work
    our (rate card|show|podcast|readers|audience|magazine|directory|members|database|webinar)
    (one of |)(my|our) clients? (went|got|grew|saw|made|added)
    (clients|customers|users) (typically|usually|often) (see|save|get)
    (like|love|happy) to (feature|invite|interview|nominate|include) (you|your)
    (i am|i m|we are|we re) (working with|representing|acting for) (a|an) … (buyer|investor|group|fund)
    (we|i) have (a |)(buyers?|investors?), let (us|me|our team) (handle|help|take care|do the|show)
    (love|like|happy) to give you, (send|blast|deliver|submit) your (ad|ads|message|offer)
    (is|are) here to help, accept (guest|sponsored|paid)
    (we|i) … … (for|to|with|give|gives|pay|show|bring|save|get|send) you (a|an|more|unlimited|the best|up to|free|#)
    (our|my) … (gives?|helps?|lets?|saves?|gets?|brings?|answers?|texts?|finds?|makes?|turns?|handles?|keeps?|protects?|puts?) (you|your|in your)
    (we|i) (handle|do|manage|take care of) (everything|it all|the rest|all the)
    (we|i) (ve|have) (helped|built|redesigned|worked with|delivered|placed|generated|served|completed|trained) (over |more than |)(#|hundreds|dozens|thousands)
    (we|i) (introduce|collect|arrange|publish|print|ship|export|install|clean|negotiate|compare|secure|script|record|translate|ghostwrite|edit|coach|serve|represent|guarantee)
    (d|would) (love|be glad|be happy|be pleased|be delighted) to (bring|produce|show|send|prepare|create|put together|give|walk|talk|help|offer|provide|make)
    (i|we) have (an idea|ideas|# ideas|a proposal|an offer|a client|clients|business owners|leads)
    had an idea for, our (clients|customers|partners|users) (closed|saved|love|include|have|are)
    we (fix|solve|sort) (that|this|it), (we ll|we will|we) beat (any|your), we have (new and used|in stock)
    (i ve|i have|we ve|we have) (got |)(two|three|#|several) … candidates
    our … (team|auditors|experts) (collects?|handles?|takes?), (ship|shipping|deliver|delivery) worldwide
    become (a|an|our) (reseller|partner|affiliate|distributor)
    . we (!(*ed|a|are|re|were|have|ve|had|has|need|want|would|d|will|ll|can|could|should|must|do|don|did|didn|cannot|use|pay|run|own|got|get (a|an|lots|no)|keep|think|know|like|love|plan|hope|wish|spend|spoke|met|saw|sent|bought|paid|took|take|lost|went|all|both|also|still|just|only|currently|now|really|already|never|recently|open|close|move|look|require|operate|employ|work|rent|share|lease|understand|accept|agree|apologi*|regret|thank|appreciate|believe|expect|intend|prefer|*ing) )*
our (new |)(ai|widget|platform|tool|agency|experts|specialists|algorithm|bot|plugin|packages|average|proven|unique|range|factory|sale|offer), ours (start|cost|is|are), we have a (bench|pool|network|range|wide range|team) of, (with|have) access to #, (we are|we re) (factory|manufacturer|supplier), (i am|i m) (a|an) … for … (firms|businesses|companies|brands|owners), (i|we) (made|wrote|recorded|put together|prepared|drafted|mocked up) (you |)(a|an) … … (video|ad|demo|mock*|audit|report|loom), (available|sent) (on|upon) request, (come up|up) for sale, (i|we) (can|could) (have|get) (it|you|your), (switching|booking|buying) through us`,
  promise: `
    (grow|boost|increase|double|triple|scale|skyrocket|improve|maximi(s|z)e|elevate|transform|promote|automate|supercharge|explode) your
    your (web |)(site|website|business|company|page|pages|listing|profile|homepage|brand) (is not|isn t|does not|doesn t|is missing|is losing|could|lacks|deserves|needs|ranks|loads|looks (outdated|dated|old)|has … (errors|issues|problems|potential))
    (errors|issues|problems|mistakes|broken links?) (on|with|in) your (web |)(site|website)
    (errors|issues) that (keep|hurt|stop|prevent|are)
    your … (rankings?|traffic|competitors|conversions?|visibility|online presence|seo|revenue|leads|sales team|pipeline|followers|cash flow|reputation|visitors|target audience)
    (first|1st|front|top) (page |)(of|on) (google|search), page (one|1) of google, top of (the |)search
    rank (higher|1|first)
    more … (leads|customers|clients|traffic|sales|visitors|bookings|reviews|followers|enquiries|inquiries|revenue)
    (qualified|targeted|exclusive|warm|fresh|verified) … (leads|traffic|visitors|appointments|meetings|prospects|contacts|emails)
    (businesses|companies|firms|sites|websites|brands) (just |)like yours
    (save|cut|reduce|lower|slash) (you |)(up to |your … by |)# %, (cut|reduce|lower|slash) your, save you
    (are you|you re|you are|you may be|you could be|stop) (losing|missing out|overpaying|leaving money|tired of|struggling)
    never miss (a|another)
    (do you|does your (business|company)) (need|want) (more|a new|help|funding|extra), to the next level
    millions of (websites|contact forms|people), for your (readers|audience|blog)
    (firms|businesses|companies|teams|owners|msps) (of |)your size
    (most|many|other) … (owners|founders|firms|businesses|companies|msps|ceos) (i|we|are|say|tell|don t|lose|struggle)
    (so|that) you can focus, (growing|scaling|boosting|improving|selling|promoting|ranking|redesigning) your
    (help|helps|helping) (you|your)
    (get|getting|put|give|bring) your (web |)(site|website|business|brand|company)
    (gets?|gains?|brings?|sends?|earns?|saves?|pays?|wins?) you … (#|more|new|real)
    # … (leads|meetings|appointments|calls|clients|customers|visitors|followers|subscribers|conversations|views|demos) (a|per|each|every) (day|week|month)
    save* # hours, # % (less|more|lower|higher), #x (more|your|roi), off your (team|plate|hands)
    your (web |)(site|website) … (top|index*|search|outdated|mobile|fresh|redesign*)
    your … (backlink*|ranks|google (listing|profile|business)|social media|instagram|youtube|linkedin|logo|books|bills|inbox|exit|valuation)
    (have you|ever) (considered|thought about|given any thought), (thinking|thought) (of|about) selling
    what if you, . imagine, (makes?|making) your (brand|business|site|website)
    (advertise|market|dominate|promote) (your|google)
    (thousands|hundreds|millions) of (clients|customers|sites|visitors|leads|buyers)
    before (a|your) competitor*, (your|any) (web |)(site s |website |)visitors?
    your (clients|customers|prospects|callers|buyers|students|learners|niche|market|margins?|profits?|income|sales|reviews|content|audience|brand|calendar|time (a|per|each)|employees|exit|invoices|energy|monthly|marketing|growth|ads?)
    your (company|business|firm) (is worth|could|qualif*|stand*|grow*|fits?)
    (doubles?|triples?|boosts?|increases?|grows?|cuts?|reduces?|improves?) your, (paying|spending) too much
    (have|got) (the |)(capacity|room) for (more|new), (missed|lost) (calls?|sales?|revenue|leads?)
    similar (firms|companies|businesses)
    (are you|is your *) (raising|looking to (grow|scale|sell|expand|increase|get)|ready|still using|happy with your)
    do you know (what|how) (your|much|many), (extra|additional|side|recurring|new) (income|revenue)
    so you don t have to, costs? you nothing, still (paying|using|doing), keep more of
    your business (hasn t|has not|is owed), (earn|keep) # %, (typos?|spelling (errors|mistakes)) on your
    (made|make) the shortlist
    (ran|did|done) (a|an) (quick |free |full |)(scan|audit|check|analysis), your (web |)site (scores?|takes|gets|ranked), (isn t|aren t|not|doesn t|don t) (showing|ranking|appearing|visible|show up|appear) (in|on|for), competitors (are|who|rank), (taking|take) on (new|more) (clients|work|customers), (firms?|agency|agencies|business|businesses|company|companies|msps?|providers?) like (yours|you), (most|many) … (providers|agencies|firms|businesses|owners|companies|msps|websites|sites) (rely|waste|miss|lose|never|overpay|leave), (are|is) saving # %, (lift|boost|increase|raise|double|improve|cut|cuts) … (conversions?|sales|revenue|costs|bills?) (by|in half), puts? you at risk, . do you ever, (get|be) (featured|listed|seen|found|noticed) (in|on|by), you can (claim|save|earn|get up to), what we did for`,
  opener: `
    (came|stumbled) (across|upon) your
    (i|we) (was |were |just |recently |have |ve |)(visited|browsing|checking|checked|reviewed|reviewing|looked|looking|analy(s|z)ed|audited|went|going|ran) … your (web |)(site|website)
    i noticed, hope (this|my) … finds you, hope you (are|re) (doing |)well, (i am|i m) reaching out
    (wanted|want) to reach out, quick question
    dear (sir|sirs|friend|beloved|owner|business owner|website owner|webmaster|user|customer|beneficiary|winner|ceo|manager|purchas*|account holder|domain owner|valued)
    (hi|hello|hey|attention) … (owner|webmaster|dear|admin), greetings (from|of the day|to you)
    (following|circling) (up|back) on my, (my|our) (previous|last) (email|message), right person
    did you know, sorry to (bother|disturb), (come|comes) (to you |)as a surprise, your (esteemed|reputable)
    years of experience, this is not spam, # (minute|min) (call|chat|demo|meeting|webinar)
    (have|spare|got) # minutes, (quick|brief|short|discovery|intro|strategy) (call|chat|demo)
    (time|chance) to connect, noticed (that |)(you|your), (saw|see) (that |)you (re|are|offer|run|have)
    (enjoyed|loved|liked|love) (the|your) … (piece|article|post|blog|work|content), congrats on
    curious (whether|if|how), i ask because, (just |)(following up|checking in|bumping|circling back)
    (not|haven t) heard back, (i know|know) you re busy, (hi|hello|hey) (there|friend)
    dear (team|sir or madam), beloved, kindly, (in|strict*|utmost) confiden(ce|tial*)
    for your (business|company|website|brand|team)
    (in|for) your (area|region|industry|niche|city|town|county), (co |)founder, i checked your
    awaiting your, (found|got) your (contact|email|details|company|business)
    (just |)found your (web |)(site|website), my name s, here s (an idea|the thing|how)
    dear (concern|sirs|madam), (hi|hello) (team|neighbours|neighbors), good day, person in charge
    (best|right) (email|person|contact) for, (the|business) owners?, founders, introduce myself
    this is * from, (some|honest|quick) (feedback|thoughts|ideas?)
    (was|am|m|were) (really |very |)impressed, (spent|spending) … on your
    (long term|business|mutual*) (business |)(relation*|cooperation|benefi*), partnership, collaborat*
    synergy, (got|have) (five|ten|fifteen|twenty) minutes, next week
    (wanted to know|writing about) your … prices?, (great|nice|wonderful|awesome|excellent|amazing) (blog|post|article|site|website), (bookmarked|keep up the)`,
  aboutYou: `your *, yours, you (can|could|will|ll|get|keep|pay|don t|never)`,
  prompt: `
    (are you|would you be|if you (are|re)|if you d be|in case you are|should you be) … (interested|open to)
    if interested, let me know if you (d|would) like
    (can|may|shall|should|could) (i|we) (send|share|show) (you |over |)… (audit|proposal|prices|pricing|quote|samples?|examples|details|report|list|video|portfolio|ideas|topics|catalog*|info*|demo|mock*)
    (would you like|do you want|want) (me|us) to (send|share|show)
    (would you like|do you want|. want) to (see|know|hear|receive|purchase|buy), mind if i send
    (reply|respond|answer|text) (back |)(with |)(yes|interested|info|now), (just|simply) reply
    (reply|respond|get back) … for (more |)(details|info*|a free|pricing)
    worth a (chat|call|look|conversation)
    (book|schedule|claim|get|grab|start|request|reserve) (your|a free)
    (book|grab|pick) a (call|demo|slot|time), shall we (set up|schedule|talk|book), my calendar
    click (here|below|the link|this link|on the link|the button), (follow|use|open|via|at) (the|this) link
    link below, (visit|check out|see) (our|my) (web*|site|store|shop|profile|page|channel|photos)
    (order|buy|shop|apply|join|register|act|subscribe|sign up|call|start|download|play|try it|get started|enrol*) (now|today|here)
    (learn|find out|read) more (at|here), check it out, get yours
    (contact|message|text|write|reach|add|dm) (me|us) (on|via|at|through|in) (whatsapp|telegram|skype|wechat|signal)
    (send|give) (me|us) your … (number|whatsapp|requirements)
    open to (a|an|hearing|learning|seeing|chatting|exploring|it), (be|this|that|it|is) of (any |)interest
    (happy|glad|love) to (send|share|show|walk you|compare notes|jump on|hop on)
    if (that s|that is|it s|this is|it is|that sounds|this sounds) (useful|helpful|relevant|interesting|of interest|a priority)
    (sound|sounds) (interesting|useful), make sense to (chat|talk|connect), (can|may|shall|should) i send
    (would you like|do you want|. want) (our|a few|some|a free|a sample|the list|me to|to (try|grow))
    if you (d|would) like (to see|to know|to learn|the|a|some|more|me)
    (i|we) (will|ll|can) (share|send) (you |over |)(some |the |our |a |)(samples?|packages|details|prices|pricing|proposal|examples|list)
    just say, reply (with|send), (see|check) if you (re eligible|qualify|are eligible), close your file
    isn t a priority
    (watch|see|view|download|read) (the|this|our|my) … (video|demo|presentation|guide|case study)
    (activate|redeem|unlock|secure|add|list|submit) (your|it) … (now|today|coupon|spot|seat|listing)
    sign up (at|for free|free), (more info*|details|get it|try it|see it|start) (here|at)
    . (tired of|struggling (with|to)|behind on|ready to|want thousands)
    . (get|grab|try|claim|discover|download|join|unlock|order|shop|visit|enjoy) (it|yours|your|our|us|this|the|now|started|paid|#)
    (live|free) demo, (just |)respond to this, (appeal|verify|confirm|claim|review|renew) (it |)(here|now)
    send (us |)your (business plan|project), . interested .
    (shall|should|can|may) i (share|show|put|pop|drop|book|give you|prepare), (me|us) to show you
    (drop|send|shoot) (me|us) a (line|message|note|reply), inbox (me|us), (try|test) (us|our|it) … free
    (book|schedule|arrange|set up) a (free |quick |short |)(discovery|strategy|intro*|demo) *
    (if|whether) (you re|you are|we re|it s|there s) a (good |)(fit|match)
    (feel free|don t hesitate) to (reply|reach|contact|book)
    (tell|send) me your (best|price for|rates? for) … (post|link|price), (any|of) interest .
    (thoughts|worth a look|sound good|make sense) ., . (keen|fancy it|want in) .
    . want (their|the|a|some|one), . (switch|upgrade) to, (against|mind|ok with) me sending
    don t be left behind, (any |)(enquiry|inquiry|enquiries|inquiries) (is |are |)welcome
    find me (here|at|on)
    worth (exploring|a try|a reply|discussing|# minutes|a quick), (up for|fancy|like) a (demo|trial|sample), mind if i, (hear|see|try|test) it (for |)yourself, (browse|explore|view) (the|our) (range|collection|catalog*), # minutes to (show|explain|walk|find out), (could|can|may) i (drop|stop|pop) (by|in), (something|anything) you d (ever |)(consider|be interested), (see|saw|miss|missed) my (note|email|message|last), (stop|quit) (emailing|bothering|reaching), sign up and, (pls|please) contact (me|us) if (any|you), send (us |me |over |)(a|your) (recent |latest |last |)(bill|statement|logo|url)`,
  optOut: `
    to unsubscribe, unsubscribe (here|at|by|visit), (can|may) unsubscribe, to opt out
    opt out (here|at|of future|of further|by)
    reply (with |)(stop|no|remove|unsubscribe|not interested|opt out)
    (do not|don t|no longer|d rather not|would rather not|prefer not to) (wish to |want to |)(receive|hear from|get) … (emails|messages|me|us|these|further|more)
    to be removed, (won t|will not) (contact|email|bother) you again, if (you re |you are |)not interested
    you (are|re) receiving this, view in browser, (update|manage) (your |email |)preferences, . unsubscribe`,
  wares: `
    seo, search engine optimi*, backlinks?, link (building|insertion|exchange|placement)
    guest (post*|article*|blog*), sponsored (post*|article*|content), do ?follow, domain (authority|rating)
    lead generation, cold (email*|outreach|calling), appointment setting
    (email|mailing|contact|attendee*|b2b) (lists?|database|data), decision makers
    (digital|social media|email|content) marketing, google (ads|maps|reviews|business)
    (web|website|logo) (design|redesign), app development, (explainer|animated|promo*) videos?
    virtual assistants?, (ai |)chatbots?, ai (agents?|powered|receptionist|voice|tool*), outsourc*, offshore
    white label, staff augmentation, dedicated developers, followers, (5|five) star reviews
    negative reviews, wikipedia page, press release, bookkeeping, data entry, contact forms
    merchant (services|account), processing fees, loans?, funding, working capital, line of credit
    cash advance, crypto, cryptocurrenc*, bitcoin, btc, usdt, ethereum, forex, trading, nft
    invest(ment|or)*, casinos?, betting, slots, poker, viagra, cialis, cbd, weight loss, supplements?
    replicas?, dating, oem, moq, wholesale, lottery, inheritance, beneficiary, unclaimed, barrister
    consignment, widow, orphans, moneygram, western union, xxx, darknet, dark web, pills, gummies, vape*
    essay*, ebooks?, resell*, affiliate*, commissions?, instagram, tiktok, youtube, subscribers
    influencers?, reels, podcast, webinar, masterclass, promotion, prospect(s|ing), outreach, leads, ppc
    (an|the|with|new|our|using|custom) ai, automation, private equity, acquir*, valuation, payroll
    tax credits?, sdrs?, telegram, b2b, opt in, toner, led (lights?|screens?|displays?), solar, revamp
    redesign, branding, awards?, directory, magazine, lenders?, capital, angels, binary options, pharmacy
    tramadol, ivermectin, xanax, linkedin, testimonials, call to action, conversions?, campaigns?
    retouching, photo editing, copywriting, voice ?overs?, translation, receptionists?, answering service
    insurance, energy (bills|prices|contract), merchandise, (feedback|contact) forms?, bulk, keywords?
    traffic, rankings?, reviews, visibility, engagement, funnels?, upsell*, (buy|sell) (a |)links?, recruit*
    candidates, talent, sponsor*, exhibit*, export*
    high da, blogs, outbound, case study, referrals, electricity, tax relief, (map pack|glassdoor|trustpilot), forbes, bookkeeper, gadget, ozempic, spins`,
  hype: `
    free … (audit|trial|consultation|analysis|report|samples?|demo|mock*|shipping|quote|review|gift|ebook|proposal|assessment)
    (completely|totally|absolutely|100 %) free, for free, (at |)no (cost|charge)
    no (obligation|commitment|strings|risk|upfront|contract), risk free, guarantee(d|), money back
    # % (off|discount|cheaper), limited (time|offer|spots|stock), (today|this week|this month) only
    only # (spots|places|left), (special|exclusive) (offer|deal|discount|price|opportunity)
    (promo|discount|coupon) code, last chance, don t miss, hurry, while (stocks|supplies) last
    (best|lowest|unbeatable|competitive|affordable|factory|low) (prices?|rates?|pricing), fraction of the
    (starting|starts|start) (at|from) (just |only |)($|#), (just|only|from) $ #
    $ # (an|per|a) (hour|lead|post|link), high quality, proven, (within|in) (just |)(24|48|72) hours
    in (just |)# days, instant(ly|), on autopilot, congratulations, free, # %, # k
    (only|just|from|for|at) $ #, $ # (a|per|an|each) *, was $, save, unlimited, lifetime, premium, exclusive
    stunning, amazing, incredible, revolutionary, cutting edge, game chang*, powerful, effortless*
    seamless*, top (quality|rated|notch), world class, affordable, cheap(est|), budget friendly
    pocket friendly, rock bottom, bonus, coupon, voucher, early bird, filling fast, sale, secret, miracle
    roi, results, done for you, while you sleep, no (minimum|fee|fees|skills|selling|setup|bots|catch)
    pay (only |)(after|on|for results|when), cancel any ?time, 24 7, trusted by, custom, tailored, certified
    professional, real (followers|people|traffic|users|visitors), in stock, warranty, boost, growth
    opportunity, complimentary, fantastic, pre vetted, $ # for (everything|all|life), up to ($|#)
    free of charge, on the house, first (month|order|one|campaign|week|#) … free, no card, or you don t pay
    (you |)(pay only|only pay), no hidden, less than (the|a|you), around the clock, record high, on average
    typically
    # (happy |satisfied |)(clients|companies|businesses|countries|brands|sites|firms|lenders|professionals|executives)
    $ # (monthly|only), (this|next) month, overnight, fast (turnaround|delivery|approval|results)
    hassle free, automatically, friendly, experienced, expert, leading, dedicated, best, top
    new (method|way|product), deals?, pricing, packages?, plans, samples?, trial, demo, no win no fee
    fixed fee, good price, deadline is, presale, #x, in # weeks
    $ #, flat (fee|rate|$), fixed price, trade prices, good quality, permanent, worldwide, no (long |)contracts, no credit card, you don t pay, pay per, anyone can`,
  lure: `
    free spins, (welcome|deposit|sign up|casino) bonus, no deposit
    best (online |)(casinos?|slots|odds|betting), (win|hit) (big|real money|the jackpot)
    (fast|instant) (payouts?|withdrawals?), (sure|winning) (bets|tips), fixed matches
    (no|without|without a) prescription, discreet (shipping|delivery|packaging)
    (cheap|generic|buy) (viagra|cialis|pills|meds), lose # (lbs|pounds|kg|kilos), (burn|melt)* (belly |)fat
    male enhancement, doctors hate
    (hot|sexy|lonely|local|single|naughty|horny) (singles|girls?|women|woman|ladies|milfs?)
    (my|private|nude|hot|naughty) (private |)(photos|pics), (i am|i m) lonely, meet (singles|women|girls)
    adult (dating|videos|site), looking for (a |)(real man|man|love|fun|serious relationship), hookups?
    porn videos, hey (handsome|sexy|baby), buy (real |cheap |)(followers|likes|reviews|backlinks|traffic)
    (fake|replica) (passports?|diplomas?|watches|bags|rolex), (write|do) your (essay|thesis), hire a hacker
    no prescription needed, shipped discreetly, (melt|drop|shed|lost) # (lbs|pounds|kg), last longer in
    gain # inches, without (diet|dieting|exercise), one night
    in your (town|area|city) (tonight|want|are waiting), darknet (market|links), onlyfans
    (live|web) ?cams? (girls|show), play (now|and win), jackpots? (await|waiting), no rx, canadian pharmacy
    order … online … (pills|delivery), (hey|hi) (cutie|honey|darling), saw your profile
    (bored|lonely) (housewives|wives|moms), near you (want|are)*, meet tonight, without (the|a) doctor, plain packaging, your first deposit, # (free |)spins`,
  windfall: `
    you (have |ve |)(been |are |were |)(won|selected|chosen|awarded|nominated|approved|shortlisted)
    (lucky|our) winner
    (claim|collect|receive|withdraw) (your|the) … (prize|reward|winnings|funds|bonus|gift|refund|tokens|money|payout|balance)
    airdrop, withdraw (within|now), (late|deceased) (client|husband|father|customer|mr), next of kin
    (same|your) (surname|last name), (dormant|abandoned) (account|funds?), compensation fund, atm card
    (donate|donation of) … ($|#), terminal* (ill|cancer)
    # (million|m) (us |united states |)(dollars|usd|euros?|pounds|gbp), $ # million
    (transfer|move|release) (of |)(the|these|this|your) (funds?|money)
    # % (of the (total|funds?|sum|money)|for you)
    (business|confidential|lucrative|profitable) (proposal|proposition|transaction)
    (trustworthy|reliable|foreign) (partner|person) (to|who)
    (send|provide|forward) (me |us |)your (full name|bank|passport|id), (processing|release|clearance) fee
    you have … (# (btc|bitcoin|usdt|eth)|$ #), (btc|bitcoin|usdt|funds) (is |are |)waiting
    connect your wallet, pre (approved|qualified), no (credit checks?|collateral), bad credit
    (you|your business|your company) (may |could |)(qualif(y|ies)|(is|are) eligible)
    (loans?|funding|capital|financing) (of |from |)up to, same day (funding|approval), loan offer
    # % interest, debt relief
    (earn|make|making|earning|made) (up to |over |an extra |)($ #|# (usd|dollars|euros|a day|per day)|money)
    passive income, financial freedom, (guaranteed|daily|weekly|monthly) (returns?|profits?)
    # % (returns?|profit|roi|daily|monthly|a month|per month|a week), trading (bot|signals|robot)
    no experience (needed|required|necessary), recover (your|lost|stolen) … (funds|crypto*|money), get rich
    (late|deceased) … (left|deposited), left … (million|fortune), god (directed|led|bless you and)
    keep # % of, (pays?|earn) (you |)commissions?, work from home and
    (tax |)refund (is |)(pending|waiting|due to you), you are (owed|entitled|due)
    (grant|funds?|payment) … (approved|awaiting|released) (for|to) you
    double your (money|bitcoin|investment)
    (my|the|a) (funds?|sum|fortune|estate) of (usd |us $ |$ |eur |gbp |)#, entrust, suffering from … cancer
    (viable|lucrative) projects?, projects? (funding|financing|to finance), # % (annual|per annum)
    get paid to, invest $ # and, (receive|get|returns? of) $ # (in|within|every|daily|weekly)
    approve # (%|out of), you will (get|receive|take) # %, $ #m
    (customer|client|investor|contractor) (died|passed away), no heirs?, (seek|solicit|need) your (consent|assistance|partnership|cooperation), (as|be) (his|her|the) (relative|heir), (i|we) won the, (chosen|selected) … to receive, (turn|turned) $ # into, $ # (to $ # |)(daily|a day|per day|weekly), (remote|part time|online) (job|work) … (earn|get|paid)`,
  threat: `
    your … (account|mailbox|password|domain|page|subscription|listing|registration|card|access|trademark|wallet|website|email|hosting|certificate) … (will be|has been|have been|was|is|is about to be|may be) … (suspended|deactivated|closed|deleted|locked|blocked|disabled|terminated|compromised|restricted|removed|limited|full|expiring|on hold|cancell?ed)
    your … (password|domain|subscription|registration|listing|mailbox) … (expires?|expired)
    (verify|confirm|validate|update|reactivate|restore|unlock) your … (account|identity|password|payment|billing|mailbox|credentials|wallet|card|email|ownership|access)
    (unusual|suspicious) (sign in|login|activity) … your
    to avoid … (suspension|deactivation|closure|losing|loss|interruption|termination|deletion|legal)
    failure to … (will|may), (final|last) (notice|warning|reminder), (immediate action is|action) required
    renew (now|immediately|today), permanently (deleted|disabled|removed|lost)
    (log|sign) in (here|now|below), your (parcel|package|shipment) … (held|could not|is waiting|on hold)
    (customs|redelivery) fee, (pending|undelivered|held) (incoming |)(messages|emails)
    violat* (our|of our|community|meta|facebook), register … your (company|brand) name
    domain registration (center|centre)
    (i|we) (have |ve |)(hacked|recorded|infected|downloaded|extracted|encrypted|gained access to) (you|your|all)
    your (webcam|databases|browsing history|contacts)
    (send|pay|transfer) … (in|to (this|my|the following)) (bitcoin|btc|wallet|address)
    (bitcoin|btc) (wallet|address), (will|ll) (leak|publish|be leaked|be published|be sold)
    you have # (hours|days), (buy|purchase|get) … gift cards, keep this (confidential|between us)
    (our|my) bank (details|account) (have|has) changed, urgent (wire|transfer)
    (sign|log) in (to|with) your (mailbox|account|email|work), (email|login|work|your) credentials
    link (expires|will expire)
    you (have |ve |)(received|missed|have) (a|#) (new |secure |pending |)(secure |)(document|voice*|fax|call|file|message*)
    (review|view|open) (and sign|document|the document|secure)
    before (it is|it s|they are) (deleted|taken down|removed), shared a (document|file|folder) with you
    your (website|site|business|domain|company) (is|has) not (been |)(registered|listed|indexed|verified)
    (handle|do) (something|a task) (discreetly|for me|urgently), can t take calls
    are you (at your desk|available right now), (me|send) the codes
    (infring*|violat*) … (copyright|trademark), legal action will
    scheduled for (deletion|removal|suspension), (my|our) copyrighted, (file|filing) a lawsuit
    placed (a |)(malware|trojan|virus), (i know|is) your password, scan the … qr code
    (sign|log) in to (acknowledge|confirm|keep|verify|view|continue|avoid|listen), otherwise your
    (pay|salary|payment|delivery) (may|will) be (delayed|withheld|returned)
    your (payment|card) (has |was |)(failed|declined), (auto|automatically) renewed … (call|cancel)
    your … (parcel|package|delivery) (could not|was not|failed), will lose (access|your)
    (not|to) (re|)validated?
    your password … … expires, keep (current|same|your) password, (messages|emails|mails) (were|are|have been) (quarantined|held|pending|blocked), or (they|it|your *) will be (discarded|deleted|closed|suspended), (with|enter|using) your (email |)password, will be (debited|charged) today, if you did not (authori*|make|place|order), applied (to|for) regist*, (cn|asia) domain*, take your (web |)site (offline|down), send # (btc|bitcoin|usdt|xmr)`,
  request: `
    (we|i) … (need|needs|require) (a|an|some|someone|somebody|help|to (replace|move|upgrade|set|get|know|book|train|connect|renew|add)|#|two|three|new|it|our|the|advice|support)
    (we|i) (are|re|am|m) looking (for (a|an|some|someone|help)|to (replace|move|upgrade|buy))
    (do|does) (you|your *) (also |still |)(offer|do|provide|install|support|cover|run|sell|supply|include|teach|repair|build|deliver|host)
    (can|could|would) (you|someone|somebody) (please |also |)(help|quote|come|install|fix|advise|check|look|take|do (a|an|this|that|it for|two|the)|log|size|run|set|build|supply|give (us|me)|send (us|me|someone)|call|tell|survey|recommend|block|stop|train|sort|manage|host|move)
    (please|you) quote
    (like|want|need|request*|send us|send me|for|get) (a |an |your |)(quote|quotation|estimate), how much
    what (would|does|will|do) (it|that|this|you) (cost|charge)
    your (!free )… (course (in|on|is|for|cost|start)|engineers?|technicians?|quote|quotation|invoice)
    (like|want) to (book|enrol*|order|attend|register)
    (our|my) (new |main |own |home |guest |file |)(office|offices|network (is|keeps|has|can)|server|servers|wi ?fi|firewall|router|phones|staff|employees|premises|building|warehouse|printers?|laptops?|internet|vpn|clinic|practice|school|shop|hotel|switches|booking|order|contract|ticket)
    (our|my) (new |)(site|website) (is|was|has|ranks|keeps|needs|got|shows), my (cv|resume)
    (apply|applying|application) for (the|a|an|your), vacanc*, internship, apprenticeship
    (invoice|order|po) (no |number |)#, attached (is |)(our |the |your |)invoice, invoice (is |)attached
    invitation to tender, request for (proposal|quot*)
    can (someone|somebody|you) (dial|work out|find|clean|sort|get us|get me|ring|phone|confirm|explain|let me know|let us know|add|change|reset|send an)
    (could|would) you (add|confirm|explain|be able|get us|install), (is|s) (that|this|it) something you
    (your|you) (sort|kind) of (job|thing|work)
    do you (have any (places|spaces|seats|experience|availability)|take|still|work with|deal with|handle)
    are you (hiring|able to|accredited), have you (built|done|worked)
    (we|i) (d like|would like|want|wish|plan|are planning|re planning) (a|an|one|some|to (start|outsource|take|get|have|put|add|move|replace|upgrade|set|cancel|build|sell|send|switch|hire|run|attend|join))
    looking for (someone|somebody|a (company|firm|provider|supplier|partner|permanent|job|position))
    . need (a|some|help|hosting|new|someone|#), what (are your|is the|s the) (rates|prices?|fees?|cost)
    (rough|ballpark|approximate) (cost|price|figure|idea), give (us|me) a price, budget (is|of|about|around)
    pay (someone|for (an|your|half)), please (help|advise|fix|come|call me|ring|send someone)
    interested in your, (cv|resume) … attached, (are|am|re|m) after (a|an|some), . interested in (a|an)
    what (would|do) you (suggest|recommend|advise|need), any (openings|vacancies|positions|ideas|advice)
    (on|for|about|accept) (the|your) (quote|proposal|estimate), (taking|take) over our
    (for|of) my … (business|shop|company|firm|salon|practice), who (should|do|can) i (speak|talk) to
    . (budget|ideas) (#|.), (could|can) we (get|have|order|add)
    . (can|does|is) (your|the) … (do|cover|include|handle), how (do|can|would|should) (we|i), we need
    (we|i) (want|d like|would like) to (learn|study), (can|could) i (buy|book|pay|join|bring|come)
    (speak|talk) to about your, your (managed |it |)services
    what (packages|options|plans|dates) do you have, . looking to (get|move|replace|upgrade)
    your order (is|has|#), (does|do) (the|your) price*, do you have … experience, invoice * #
    (amount|balance|total|payment) (is |)due, (view|download|pay) (the |your |this |)(invoice|bill|receipt)
    your receipt
    (can|could) you (!(handle|take on|use|point|forward|pass|direct|refer|connect|put me|spare|imagine|afford|buy|make time|do #|share|introduce) )*
do you (!(need|want|have|know|ever|struggle|accept|wish|feel|realise|realize|find|currently|use|own|get|like|mind|think|plan|spend|pay|rely|still (pay|use|rely)|do contact) )*
(what|how|who|when) (do|does|would|is|are|s|soon can) (your|the (best|sensible|cheapest|right|next) way), (anything|something) you (can|could|do|make|offer|cover|handle), (whether|if) you (take|offer|do (this|that)|could|cover|are hiring), (right|best) person to (talk|speak) to about (support|your|getting), (having|have|take) a look ., (we|i) want to (!(offer|introduce|share|buy a link|give|show|help|let you|tell|invite|entrust|donate|make you|present|send you) )*
thank you for your (order|payment|enquiry|purchase|booking|business|quote|visit|call), your (statement|licence|license|bid|tender|application|quotation|delivery|hire|booking|ticket|case|ssl|trade account|account manager), (you|as) (asked|requested|ordered|promised|quoted), following (your|our) (call|visit|meeting|conversation|order), you (did|fitted|installed|supplied|charged|ve charged) (our|my), through you
    . (should|do|did|have|are|am|must) (i|we) (!(send|share|schedule|book|talk|connect|have your|call you|set up|close|reach*|speak*|catch|pencil|put) )*, (and|but|so|or) (need|needs|could do with|could use) (a|an|some|someone|help|new|#), (needs|need) (replacing|upgrading|sorting|fixing|moving|rebuilding|securing|looking at), (is|s) (this|that|it) (possible|doable|feasible|normal|something), (quote|price|estimate|cost) (please|for (this|that|it))
    (.|while) looking for … (support|help|hosting|cover|provider|firms?), any (fix|cure|suggestions)`,
  concern: `
    our (own|new|old|current|existing|main|two|three|second)
    (my|our) (son|daughter|husband|wife|boss|employer|colleague|insurer|landlord|account|email|emails|mail|phone|computer|pc|site|website|domain|members|guests|patients|tills?|system|systems|provider|bill)
    for (us|me), (help|call|ring|tell|give|get|advise) us
    we (have|ve got|use|are moving|re moving|ve outgrown) (a |an |about |)(#|two|three|four|five|six)
    wi ?fi, cabling, firewall, vpn, router, servers?, nas, printers?, scanner, laptops?, backups?, outlook
    microsoft 365, voip, cctv, hosting, dns, ccna, courses?, penetration test, help desk, on site
    (stopped|not|isn t|aren t) working
    (can t|cannot|won t|unable to) (connect|log|open|access|print|send|find|cope|get)
    (is|are|went|been|goes|keeps going) down, keeps? (dropping|crashing|asking), broken
    since (yesterday|monday|last|the|this), problem
    (you|your engineer) (built|installed|fitted|set up|look after|quoted), as (agreed|discussed), complaint
    refund my, network, internet, computers?, our it, (too|very|so|really) slow
    # (staff|employees|users|desks|handsets|seats|pcs), for # people
    (doesn t|does not|don t|won t) (work|load|open|start), floor plans?, want (people|customers|staff) to
    i am a … (engineer|student|graduate|technician), (my|our) (client|clients) needs?, she
    (at|from) the (counter|reception), your (offer|proposal|price|prices|rates|team can|help)
    (times|timing|timed|cuts?|drops?|dropping) out, (falls?|falling|fell) over, bounc(e|es|ed|ing), jam(s|med|ming), crash(es|ed|ing), freez(es|ing), errors? (message|code), checkout, wordpress, woocommerce, (be|being|been) (moved|migrated|replaced|upgraded), (fed up|out of my depth|no idea|not sure), (we re|we are) (launching|opening|moving|taking|expanding|reviewing|merging), (help|advice|ideas|suggestions) ., please .
    (shows|showing|shown) (this |)as, (it|this) was (fine|working), for my (msc|degree|dissertation|thesis|studies)`,
  report: `
    (is|was) (this|it|that) … (scam|phishing|genuine|legit*|real|fake|fraud*|safe|spam|true|from you)
    (if|whether) (this|it|that) (is|s|was) … (scam|phishing|genuine|legit*|real|fake|safe|from you)
    (looks|seems|smells|sounds) (like |)(a |)(scam|phishing|fake|suspicious|dodgy|fishy)
    (we|i|staff|colleague|colleagues|employees?|users|customers|manager|receptionist|accountant|director|boss|she|he|they) (have |has |ve |just |all |keep |keeps |are |been |also |)(been |)(got|received|receiving|getting|get|were sent|was sent) (this|these|the following|(a|an|another|several|lots of|dozens of|many) … (e ?mails?|mails?|messages?|texts?|letter|notice|pop up|call|offer)|e ?mails|messages|spam)
    (mail|email|message|messages|emails|text|letter|note|pop up|screen|one) (that |which |)(says|saying|said|reads|claiming|claims)
    (pasted|copied|forwarded|forwarding) (it |this |them |)(below|here)
    should (we|i) (pay|worry|be worried|reply|ignore|click|trust), what should (we|i) do
    (clicked|fell for) (on |)(it|the link|a link|this)
    (phishing|scam|spam) (e ?mails?|mails?|messages?|simulation|test|awareness|training|attempts?)
    (block|stop|filter) (these|them|this kind), scam, scams, scammers?, phishing, phished, spoof*, dodgy
    (is|are) (any of |all |)(this|these) true
    (got|getting|(we|i|staff) (have |ve |)(just |)received|keep receiving|forwarded|had|sent (me|us)) (this|these|that today|the following|the below)
    (this|these) (came|arrived|landed|turned up|popped up|showed up|appeared|went out|keeps? (coming|arriving|appearing))
    never sent, (from|in) (my|our) (address|name), (has|have) put this
    (emails?|messages?|ones?|stuff|things|comments|submissions|junk|spam) like (this|these)
    (flooded|bombarded|swamped) (with|by), (we|i) (ve |have |were |was |)(been |)hacked
    (here s|here is) (the|what) (it|they|text|message|email|mail)
    (she|he|they|someone|somebody|i|we|has|have|had) (clicked|typed|opened (it|this|the)|entered (her|his|their|my|our))
    (it|which|screen|server|page|box|another|this) (says|reads|said), (popping|pops|popped) up
    (above|below) is (what|the), (sample|example|copy|text) (is |)below, . (real|genuine|legit) .
    (landing|going|ending up) in (spam|junk)
    . (this|that) (was in|arrived|came|went to), (of this|this) (sort|kind), something like your, (my|our) (dad|mum|mom|father|mother|parents|wife|husband|gran*|colleague|assistant|bookkeeper|clerk) (got|replied|paid|received|fell|opened), (he|she) (tapped|replied|paid|gave|fell|believed), (someone|somebody|a man|a company|a firm|they) (rang|called|phoned|emailed|wrote|contacted (me|us)|keeps? (ringing|calling|emailing)), too good to be true, make (it|them) stop, fake (e ?mails?|messages?|invoices?|sites?|websites?), (text|message|pop up|warning) on (the|my|our|his|her)
    (saying|claiming|pretending|purporting) (to be|that|we|our|my|i|it s from), (supposedly|allegedly|apparently) from, (ransom note|ransomware), (it|this|that) (looks|looked|seems|seemed) (real|genuine|convincing|official|odd|off|wrong), (did|was) (this|that|it) (come from|really|actually), (suspicious|strange|odd|weird|dodgy|nasty|threatening) (e ?mails?|messages?|texts?|letter|call)
    (gets?|getting|got|receives?) … of (these|those), (i|we) get # (a|per|every) (day|week), keeps? (saying|telling (me|us))
    (which|what) … (is|are) (real|genuine|fake|safe), are (these|they) (real|genuine|fake|safe)`,
};
