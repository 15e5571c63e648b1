// The wording by which origin.ts tells one kind of automatic mail from another.

const anyOf = (...groups: string[]) => `(?:${groups.join("|")})`;

/** Where a word begins, in any script that has spaces. */
const WORD = "(?<![\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}])";

const contains = (...groups: string[]) => new RegExp(WORD + anyOf(...groups), "iu");

/** What a program puts before the subject that it answers, or in its place. */
const prefix = (...groups: string[]) =>
  new RegExp(`^(?:\\[[^\\]]{1,30}\\] ?)?[[(【]?${anyOf(...groups)} ?(?:[:：\\])】]|[-–] |re:|$)`, "iu");

const AUTOMATIC_REPLY = anyOf(
  "auto(?:matic|mated)?[ -]?(?:reply|response|responder)|automatische antwort|automatisch antwoord",
  "réponse automatique|respuesta automática|resposta automática|resposta automàtica|risposta automatica",
  "automatiskt? svar|autosvar|automaattinen vastaus|automaatvastus|sjálfvirkt svar",
  "odpowiedź automatyczna|automatyczna odpowiedź|autoodpowiedź|automatická odpov(?:ěď|eď)|automatikus válasz",
  "răspuns automat|automatski odgovor|samodejni odgovor|automatinis atsakymas|automātiskā atbilde|otomatik yanıt",
  "автоматический ответ|автоответ|автоматична відповідь|автоматичен отговор|αυτόματη απάντηση",
  "תשובה אוטומטית|מענה אוטומטי|رد تلقائي|自動応答|自動返信|自动答复|自动回复|自動回覆|자동 ?회신|자동 ?응답",
  "balasan otomatis|trả lời tự động|การตอบกลับอัตโนมัติ",
);

export const AUTOMATIC_PREFIX = prefix(`(?:out of office )?${AUTOMATIC_REPLY}`);

/** A person may type one of these too. */
export const ABSENCE_PREFIX = prefix(
  "out[ -]of[ -](?:the )?office(?: reply| notification| message)?|ooo|vacation (?:reply|notice)",
  "abwesenheit(?:snotiz|snachricht|smeldung)?|abwesend|absence(?: du bureau)?|absente? du bureau|message d['’]absence",
  "fuera de la oficina|fuori (?:sede|ufficio)|fora do escritório|ausência temporária|afwezig(?:heidsbericht)?|niet aanwezig",
  "frånvaro|fravær|ikke til stede|poissa|poza biurem|mimo kancelář|házon kívül|ofis dışında|нет на месте|不在",
  // Sieve, Notes and Domino.
  "auto",
);

export const SAYS_AUTOMATIC = contains(
  `(?:this is an|dies ist eine|ceci est une|es? una|è una|é uma|dit is een) ${AUTOMATIC_REPLY}`,
);

export const SAYS_ABSENT = contains(
  "out[ -]of[ -](?:the |my )?office|(?:am|i['’]m|is|are|be) (?:currently |now )?(?:away|absent|off|travell?ing)\\b|away (?:from|until)",
  "on (?:\\w+ )?(?:leave|holiday|vacation|sabbatical)|(?:not|back) in the office|offices? (?:is|are|will be) closed|no longer (?:work|with)",
  "(?:limited|no) access to (?:my )?e-?mail|(?:on|upon) my return|when i (?:return|am back|get back)",
  "abwesen|nicht im (?:büro|haus)|außer haus|(?:im|in) (?:urlaub|elternzeit)|wieder (?:erreichbar|im büro)|nicht erreichbar",
  "absente?\\b|en (?:congé|vacances)|de retour le|ausente|de vacaciones|fuera de la oficina|de férias|fora do escritório",
  "assente|in ferie|fuori (?:sede|ufficio)|afwezig|niet aanwezig|(?:met|op) vakantie",
  "på (?:semester|ferie)|(?:inte|ikke) (?:på kontoret|til stede)|föräldraledig|lomalla|poissa",
  "na urlopie|poza biurem|nieobecn|mimo kancelář|na dovolen|szabadságon|în concediu|ofis dışında|izinde",
  "в отпуске|вне офиса|отсутству|у відпустці|εκτός γραφείου|خارج المكتب|في إجازة|בחופשה|מחוץ למשרד",
  "不在|休暇|休假|부재|휴가",
);

/** Anyone may mention an absence. A notice goes on to say how long it lasts, or what becomes of our mail. */
export const SAYS_UNTIL = contains(
  "until|till\\b|back (?:on|in|at)|return|reopen|will (?:reply|respond|answer|get back)|urgent|in my absence|please contact|for your (?:e-?mail|message)",
  "currently|at the moment|this week|be delayed|access to|^(?:i am|i['’]m) (?:away|out of (?:the )?office|on \\w+)\\.?\\s*$",
  "derzeit|zurzeit|actuellement|actualmente|bis\\b|ab dem|zurück|wieder|jusqu|retour|hasta|regres|vuelvo|até|fino a|rientr|tot\\b|t/m|terug|tillbaka|tilbake|tilbage|indtil",
  "asti|palaan|do \\d|wracam|până|kadar|(?:до|по) \\d|вернусь|μέχρι|έως|حتى|עד|まで|至|까지",
);

/** What no notice written in advance says: a decision, another day, or a word about our offer. */
export const SAYS_MORE = contains(
  "go ahead|(?:please|can|may) proceed|(?:we|i) (?:accept|approve|agree|confirm|decline)|(?:is|are) (?:approved|accepted)",
  "your (?:quote|offer|proposal|price|engineer)|(?:suits|works for) (?:me|us)|please (?:cancel|book|start|order)|commented:",
  "(?:please|so|can|could) come|let['’]s|reschedul|postpone|(?:would be|is) (?:good|fine|better)|kommen sie|verschieben",
  "ihr angebot|einverstanden|beauftragen|votre (?:devis|offre)|d['’]accord|su (?:presupuesto|oferta)|aceptamos|adelante",
  "vostr[oa] (?:preventivo|offerta)|accettiamo|procedete|aceitamos|uw offerte|akkoord|akceptujemy|согласны",
);

export const READ_PREFIX = prefix(
  "(?:not )?read(?: receipt)?|return receipt(?: \\(\\w+\\))?|(?:nicht )?gelesen|lesebestätigung|(?:non )?lu|accusé de lecture",
  "(?:no )?leído|(?:non )?letto|(?:não )?lid[oa]|(?:niet )?gelezen|läst|læst|lest|luettu|przeczytan[eo]|přečteno",
  "olvasva|okundu|(?:не )?прочитано|прочтено|開封済み?|已读|已讀取|읽음",
);

export const SAYS_READ = contains(
  "was (?:read|displayed|opened|deleted without)|gelesen|angezeigt|a été (?:lu|affiché)|leído|se leyó|letto|foi lid[ao]|gelezen",
  "lästes|(?:blev|ble) l[æe]st|luettiin|przeczytan|přečten|elolvas|okundu|прочитано|прочтено|開封|已读|已讀|읽었",
);

/** A mail about the reader's own business, which no newsletter is. */
export const SAYS_TRANSACTION = contains(
  "invoice|receipt|credit note|remittance|purchase order|(?:your|account|monthly) (?:\\w+ )?(?:bill|statement|payment|order|booking|subscription)\\b",
  "payment (?:due|received|failed|reminder|confirmation)|amount due|overdue|order (?:confirm|#|no\\b|number|\\d)|renewal|expires",
  "your password|password reset|(?:verification|security|sign-in) (?:code|alert)|has (?:been )?(?:shipped|dispatched)",
  "\\p{L}{0,20}rechnung|mahnung|gutschrift|auftragsbestätigung|ihre (?:bestellung|zahlung)|fa[ck]tuu?r|fattura|fatura|votre (?:commande|reçu)",
  "recibo|ricevuta|su pedido|uw bestelling|lasku|számla|сч[её]т|рахунок|τιμολόγιο|חשבונית|فاتورة|請求書|領収書|发票|账单|發票|청구서",
);

export const SAYS_ENQUIRY = contains(
  "[ei]nquiry|new (?:lead|request|message|submission)|(?:quote|contact) (?:request|form)|request for|form submission",
  "sent you a message|message from|is looking for",
  "\\p{L}{0,20}anfrage|demande|solicitud|richiesta|aanvraag|förfrågan|zapytanie|заявка|問い?合わ?せ",
);

/** For the text, where a newsletter may well speak of orders and payments too. */
export const SAYS_BILL = contains(
  "(?:your|attached) (?:\\w+ )?(?:invoice|bill|statement)\\b|invoice (?:no\\b|number|#|\\S{0,4}\\d)|amount due",
  "ihre rechnung|rechnungsnummer|votre facture|su factura|sua fatura|(?:tua|sua|vostra) fattura|uw factuur|din faktura",
);
