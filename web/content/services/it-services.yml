order: 7
name: IT & Professional Services
summary: Audits, migrations and project delivery
description: 'IT projects with a written scope and a clear finish: audits, procurement, migrations, integration and automation, handed over to your team.'
icon: briefcase-business
hero:
  heading: IT Services & Expertise
  lead: Engineers for the project your team has no spare month for. We agree on what finished means, do the work and hand it back with the knowledge to run it.
  picture:
    scene: software
  action: Scope a Project
facts:
  - label: Engagement
    value: Fixed scope or by the day
  - label: Starts with
    value: A written statement of work
  - label: Changes
    value: Rehearsed, with a rollback
  - label: Ends with
    value: Acceptance tests and handover
group: services
offers:
  layout: modal
  heading: Work with a beginning and an end.
  lead: Bring us in for one stage or for the whole project. Each service closes with something you can check.
  items:
    - icon: clipboard-list
      title: Infrastructure Audits
      text: What is really installed, how it is configured and what is out of support.
      detail: We compare the asset list with what switches, hypervisors and the directory report, since the differences are where surprises live. Then we read the configurations and talk to the people who run them. Findings are ranked by what would stop if they failed.
      deliverables:
        - An inventory reconciled against the live network
        - Current physical and logical diagrams
        - End-of-support dates for hardware and software
        - A ranked list of risks, each with a proposed fix
    - icon: shopping-cart
      title: Specification & Procurement
      text: Requirements a vendor can quote against, and quotes you can compare line by line.
      detail: The lowest quote is often the one that left out optics, rails or the second year of licenses. We write the requirement first, bring every bid to the same scope and term, and check data sheet throughput with the features you will use switched on.
      deliverables:
        - A vendor-neutral requirements document
        - Bids compared over the equipment’s whole life
        - Proof-of-concept results for the shortlist
        - A checked bill of materials with lead times
    - icon: arrow-right-left
      title: Migrations & Upgrades
      text: Mail, files, directories and firewalls moved in a window you have agreed to.
      detail: The main system is rarely what breaks. It is the scanner that relays mail through it or the script with its address typed in. We find those in the logs, move a pilot group first and schedule the rest with enough time left in the window to go back.
      deliverables:
        - A list of everything that depends on the old system
        - A pilot migration, with its lessons applied
        - A timed cutover plan with a go or no-go point
        - Notices telling users what changes and when
    - icon: blocks
      title: Systems Integration
      text: Directory, HR, ticketing and business software that agree with one another.
      detail: We first settle which system owns each piece of data. Sign-in is joined up with SAML or OpenID Connect, and accounts follow the HR record through SCIM. Transfers are safe to repeat, so a retry after a timeout does not create a second record.
      deliverables:
        - A data map naming the source of each field
        - Single sign-on for the applications in scope
        - Automatic account creation and removal
        - An error queue with alerts and a way to replay
    - icon: workflow
      title: IT Automation
      text: The checklist your team repeats every week, turned into code that anyone can review.
      detail: We pick tasks by how often they recur and how much a slip costs. Each becomes an Ansible playbook or a PowerShell script that can preview its changes and does no harm when run twice. Passwords come from a vault and never sit in the code.
      deliverables:
        - Playbooks and scripts in your own repository
        - A dry-run mode and tests for each task
        - Scheduled runs with logs and failure alerts
        - A working session on changing the code
    - icon: chart-gantt
      title: Project Delivery
      text: One technical lead to keep carriers, vendors and contractors on the same schedule.
      detail: An office move usually waits on a circuit order or a landlord’s permission long before it waits on an engineer. We start the slow items first, track what depends on what and hold each supplier to acceptance tests written before the work began.
      deliverables:
        - A schedule showing the critical path
        - A log of risks and decisions, with owners
        - A short written status report every week
        - A handover pack and signed acceptance tests
exhibit:
  heading: Plan the window from its end.
  lead: If going back takes 45 minutes, the decision has to come at least 45 minutes before the window closes. We fix that time first and fit the work in front of it.
  table:
    caption: A sample firewall cutover, in a window from 22:00 to 00:30
    columns:
      - Time
      - Step
      - Passes when
      - Way back
    rows:
      - 22:00 | Save configs, run baseline tests | Results recorded | Nothing changed yet
      - 22:15 | Move cables to the new pair | Links up, ARP refreshed | Move cables back
      - 22:35 | Test NAT, VPNs and applications | Same as the baseline | Move cables back
      - 23:10 | Power off the active unit | Sessions survive | Power it on again
      - 23:30 | Go or no-go | Your owner signs off | Roll back by 00:15
    note: The old firewall stays racked and unchanged until the new pair has carried a full working week. A rollback at 23:30 still leaves 15 minutes in hand.
course: network-course
reasons:
  heading: Why Choose Us
  items:
    - icon: file-check
      title: Finished is defined first
      text: The scope lists the tests we must pass, along with what is left out.
    - icon: user-check
      title: The designer does the work
      text: The engineer who scopes your project is there on the night of the cutover.
    - icon: graduation-cap
      title: Your team works beside us
      text: They make some of the changes themselves, so the handover holds no surprises.
    - icon: key-round
      title: We hand back the keys
      text: At the close, our accounts are removed and any shared passwords are changed.
related:
  - ict-consulting
  - managed-it
  - on-site
closing:
  heading: Name the project that keeps slipping.
  lead: Tell us what has to change and by when. We will reply with the questions we need answered to scope it.
topic: IT Services
path: /it-services
