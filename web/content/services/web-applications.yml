order: 14
name: Web Application Development
summary: Portals, internal tools and APIs
description: Custom portals, internal tools and APIs, built in small releases and delivered with their tests, deployment pipeline and source code.
icon: app-window
hero:
  heading: Web Application Development
  lead: Portals and internal tools for work that has outgrown its spreadsheet. We build in small releases and hand over the source, the tests and the pipeline.
  picture:
    scene: software
  action: Discuss Your Application
facts:
  - label: Stack
    value: TypeScript, React, PostgreSQL
  - label: Sign-in
    value: OpenID Connect or SAML
  - label: Releases
    value: Automated and reversible
  - label: Source code
    value: In your repository
group: software
offers:
  layout: grid
  heading: From the screen down to the schema.
  lead: We take one workflow all the way to production first. The hard integration problems show up while there is still time to solve them.
  items:
    - icon: workflow
      title: Custom Business Applications
      text: Quotes, approvals and schedules modeled as explicit states, with a record of who changed what. When two people edit the same order, neither silently overwrites the other.
      tags:
        - Workflows
        - Audit trails
    - icon: layout-dashboard
      title: Front-End Engineering
      text: 'Screens for people who use them all day: tables that stay quick with real data, forms that keep their input after an error, and a keyboard route through every task.'
      tags:
        - React
        - TypeScript
        - WCAG 2.2
    - icon: braces
      title: APIs & Integrations
      text: We write the contract first and connect your billing, CRM and stock systems through queues. If one of them is down, the work waits and is retried when it returns.
      tags:
        - OpenAPI
        - Webhooks
        - Queues
    - icon: key-round
      title: Identity & Permissions
      text: Staff sign in with the company account they already have. The server checks permission on every record it returns, since hiding a button does not protect the data behind it.
      tags:
        - OIDC
        - SAML
        - OWASP ASVS
    - icon: refresh-cw
      title: Legacy Modernization
      text: A proxy goes in front of the old system and routes move to the new one in turn. Tests record the old behavior first, including the rules nobody remembers writing.
      tags:
        - Strangler pattern
        - Data migration
    - icon: rocket
      title: Deployment & Support
      text: The build that passed in staging is the one that goes live. Each request carries a trace ID, so a user’s error report leads straight to the call that failed.
      tags:
        - CI/CD
        - Containers
        - OpenTelemetry
exhibit:
  heading: Send it twice. Get one order.
  lead: When a request times out, the browser cannot know whether the server acted on it. We design every important write so that trying again is safe.
  terminal:
    caption: Sample acceptance check against an orders API
    lines: |-
      $ API=https://portal.example/api/orders
      $ KEY="Idempotency-Key: $(uuidgen)"

      $ curl -H "$KEY" --json @order.json $API
      {"id":«1042»,"status":"placed"}

      $ curl -H "$KEY" --json @order.json $API
      {"id":«1042»,"status":"placed"}

      $ curl -s $API | jq length
      «1»
    note:
      title: The key makes the retry safe
      text: The server saves the key and the order in one transaction, under a unique constraint. A repeat gets the first answer back, even if both requests arrive at the same moment.
course: development-course
reasons:
  heading: Why Choose Us
  items:
    - icon: mouse-pointer-click
      title: Progress you can click
      text: Every change gets a preview address. The people who will use a feature try it before it is released.
    - icon: test-tube-diagonal
      title: Tests for the bad days
      text: We test expired sessions, double clicks and supplier outages as well as the path where all goes right.
    - icon: folder-git-2
      title: Ready for the next developer
      text: One command runs the project on a new laptop, and each design decision is recorded beside the code.
related:
  - databases
  - mobile-apps
  - penetration-testing
closing:
  heading: Show us the spreadsheet.
  lead: Describe the process, who takes part and where it gets stuck. We will suggest the smallest release that would help.
topic: Web Applications
path: /software/webdevelopment
