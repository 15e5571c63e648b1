order: 13
name: ICT Consulting
summary: What to keep, replace or retire
description: An audit of the systems and contracts you have, and a costed roadmap for what to keep, replace or retire, written by working engineers.
icon: compass
hero:
  heading: ICT Consulting
  lead: We find out what you run, what it costs and who depends on it. Then we put the decisions in order, with the reasoning written beside each one.
  picture:
    scene: classroom
  action: Book a Consultation
facts:
  - label: Scope
    value: Systems, contracts and skills
  - label: Evidence
    value: Scans, invoices and interviews
  - label: Options
    value: Compared on lifetime cost
  - label: Result
    value: A roadmap you can budget from
group: software
offers:
  layout: modal
  heading: Advice that ends in a decision.
  lead: Start with the audit, or bring us the one question you are stuck on. Open a service to see what you receive.
  items:
    - icon: clipboard-list
      title: Technology Audit
      text: Every system, license and circuit, with its owner and its end-of-support date.
      detail: 'We compare three lists: what answers on the network, what finance pays for and what staff say they use. The differences are the findings, such as a circuit billed to a closed office or a spreadsheet that payroll cannot run without.'
      deliverables:
        - An inventory with a named owner for each system
        - A map of which systems depend on which
        - A calendar of renewals and end-of-support dates
        - Findings ranked by their effect on the business
    - icon: milestone
      title: Strategy & Roadmap
      text: Projects in dependency order, fitted to your budget years and your busy seasons.
      detail: 'Some dates are fixed for you: a lease ends, a product loses support, a contract renews. We place those first and work backward. Groundwork such as identity and connectivity goes ahead of the projects that would stall without it.'
      deliverables:
        - A target architecture on one page
        - A roadmap by quarter, with dependencies marked
        - Capital and running cost estimates for each project
        - A briefing written for readers outside IT
    - icon: scale
      title: Vendor Selection
      text: Requirements and scoring agreed before the first sales demonstration.
      detail: A demonstration shows what a product does best. We give every bidder the same script, drawn from your awkward cases, and score the results against weights you set in advance. We also test how you would get your data back out.
      deliverables:
        - A request for proposal with testable requirements
        - A weighted scorecard for each bidder
        - Results of a trial on your own workflows
        - A technical review of service levels and exit terms
    - icon: wallet
      title: Cost & License Review
      text: What you pay for, set against what people have signed in to and used.
      detail: We match seats to sign-in records, server licenses to core counts and circuits to measured traffic. That shows both what is wasted and where you are underlicensed. Each change is timed to its notice period, which closes before the renewal date.
      deliverables:
        - Spending broken down by service and department
        - Licenses owned, compared with licenses in use
        - A list of tools that do the same job twice
        - The last day to give notice on each contract
    - icon: shield-check
      title: Continuity Planning
      text: Which work must go on during an outage, and what it needs in order to do so.
      detail: We ask each department what happens after an hour, a day and a week without its systems. The answers set the recovery order and show where redundancy is worth its price. They also reveal the tasks that only one person knows how to do.
      deliverables:
        - A business impact analysis for each department
        - Single points of failure, people and suppliers included
        - Manual workarounds for critical processes
        - A continuity plan that is usable on paper
exhibit:
  heading: Every system gets a verdict.
  lead: The audit comes down to one table. Each row says what we found, what we advise and what sets the deadline.
  table:
    caption: Sample audit summary for a fictional two-office firm
    columns:
      - System
      - Finding
      - Verdict
      - When
    rows:
      - Edge firewall | No more security updates | (warn) Replace | Now
      - Second chat tool | Duplicates the office suite | (warn) Retire | Before the notice date
      - Branch circuit | Uplink full at peak | (warn) Upgrade | Before the file move
      - File server | Warranty ends next year | (warn) Migrate | Before the warranty ends
      - Accounting | Supported and fits the work | (good) Keep | Review in a year
    note: The order matters. Moving files to the cloud before upgrading the branch circuit would put more traffic on a link that is already full.
course: cloud-course
reasons:
  heading: Why Choose Us
  items:
    - icon: wrench
      title: Advisers who also build
      text: Our estimates include the data cleanup, the parallel running and the training, because we do that work too.
    - icon: file-search
      title: Findings you can trace
      text: Each one cites the config, invoice or interview it came from, so your team can check it and dispute it.
    - icon: lightbulb
      title: Doing nothing is an option
      text: We cost it beside the others. When the system you have is good enough, the report says so.
    - icon: users
      title: A plan anyone can deliver
      text: The roadmap is written for your staff or any supplier to carry out. It does not depend on hiring us.
related:
  - it-services
  - managed-it
  - cloud-computing
closing:
  heading: Which decision keeps slipping?
  lead: Tell us the choice in front of you and the date it is due. We will tell you what evidence would settle it.
topic: ICT Consulting
path: /software/ictconsulting
