order: 10
name: 24/7 Help Desk
summary: A person to call at any hour
description: 'A 24/7 help desk for your staff and systems: user support, account recovery and incident response, with one owner for every ticket.'
icon: headset
hero:
  heading: 24/7 Help Desk
  lead: A locked account at noon or a site down at 3 a.m. reaches the same desk. We have your diagrams and runbooks open, and one person owns the ticket until it is solved.
  picture:
    scene: help-desk
  action: Set Up Support
facts:
  - label: Hours
    value: 24/7, holidays included
  - label: Channels
    value: Phone, email and portal
  - label: Priority
    value: Set by impact and urgency
  - label: Coverage
    value: Full time or after hours only
group: services
offers:
  layout: modal
  heading: What happens when you call.
  lead: Use us as your whole help desk, or let us take the nights and weekends from the team you already have.
  items:
    - icon: monitor-smartphone
      title: User Support
      text: Help with laptops, email, printing and the VPN, in words that make sense.
      detail: We ask what you were trying to do and when it last worked, then join your screen with your permission. If the repair will take a while, we first find you another way to get the job done. The ticket closes once you have tried it yourself.
      deliverables:
        - Support by phone, email and portal
        - Remote sessions that start with the user’s consent
        - A ticket history each user can read
        - Vendor cases opened and followed up for you
    - icon: key-round
      title: Accounts & Access
      text: Password resets, new MFA devices and access requests, after we check who is asking.
      detail: Calling the help desk is an easy way to attack a company, and caller ID proves nothing. We verify people through details already on file, however urgent or senior they sound. New access needs approval from the owner of the system, recorded in the ticket.
      deliverables:
        - An identity check agreed with you for every reset
        - A recovery procedure for lost MFA devices
        - Checklists for people who join, move or leave
        - An audit trail of who approved each request
    - icon: siren
      title: Incident Response
      text: Outages triaged at any hour, with one person fixing and another keeping you informed.
      detail: Priority depends on how many people are affected and whether they can work around it. In a major incident we restore service first and look for the root cause afterward. Each update says what is known, what is being tried and when you will hear next.
      deliverables:
        - A priority matrix written around your business
        - An on-call list that says who may be woken, and why
        - Status updates at agreed intervals
        - A written review after each major incident
    - icon: bell-ring
      title: Alert Triage
      text: Monitoring alerts read and acted on overnight, before your staff arrive.
      detail: When a router fails, everything behind it raises an alarm. We group those into one ticket, check power and carrier status, and follow the runbook as far as you have authorized. An alert that never needs action is tuned or removed, so real ones stand out.
      deliverables:
        - Your monitoring connected to our ticket queue
        - A runbook for every alert that pages someone
        - A list of actions we may take without asking
        - A morning summary of what happened overnight
    - icon: book-open
      title: Knowledge & Reporting
      text: Fixes written down once, and repeat tickets traced back to their cause.
      detail: Closing the same ticket quickly every week is not success. We group tickets by cause, open a problem record for those that recur and propose the change that would end them. Reports show the oldest and the reopened tickets, which averages tend to hide.
      deliverables:
        - A knowledge base about your own systems
        - Short self-service guides for common requests
        - A monthly report on volume, age and reopened tickets
        - A list of recurring problems with proposed fixes
exhibit:
  heading: Three ways in. One owner throughout.
  lead: Calls, written requests and alerts join one queue. When a ticket needs a specialist, the notes go with it and the desk stays responsible, so you explain it only once.
  diagram:
    caption: A sample escalation map for a company with several sites
    tiers:
      - label: Intake
        note: At any hour
        nodes:
          - name: Phone
            note: urgent faults
          - name: Email, portal
            note: requests
          - name: Monitoring
            note: alerts
      - label: Tier 1
        note: Triage, first fix
        nodes:
          - name: Help desk
            note: owns the ticket
      - label: Tier 2
        note: Diagnosis
        nodes:
          - name: Network
            note: LAN, WAN, voice
          - name: Systems
            note: servers, cloud
          - name: Security
            note: containment
      - label: Dispatch
        note: Repair, replace
        nodes:
          - name: Carrier
            note: circuit faults
          - name: Field engineer
            note: hands on site
          - name: Vendor
            note: bugs, warranty
    links:
      - from: Phone
        to: Help desk
      - from: Email, portal
        to: Help desk
      - from: Monitoring
        to: Help desk
      - from: Help desk
        to: Network
      - from: Help desk
        to: Systems
      - from: Help desk
        to: Security
      - from: Network
        to: Carrier
      - from: Network
        to: Field engineer
      - from: Systems
        to: Field engineer
      - from: Systems
        to: Vendor
      - from: Security
        to: Vendor
    legend:
      up: Escalation path
course: cybersecurity-course
reasons:
  heading: Why Choose Us
  items:
    - icon: notebook-pen
      title: We learn your setup first
      text: Sites, applications and contacts are documented before we take the first call.
    - icon: moon
      title: Shifts hand over properly
      text: Every open ticket passes to a named person, with what was tried and what comes next.
    - icon: message-circle
      title: No question is too small
      text: People who feel welcome to ask will also tell us quickly when they click a bad link.
    - icon: eye
      title: You see the same queue we do
      text: Every ticket, note and timestamp is open to you, and you can export them all.
related:
  - managed-it
  - on-site
  - cybersecurity
closing:
  heading: Hand over the night phone.
  lead: Tell us how many people you support, which hours need cover and what they call about most.
topic: Help Desk
path: /24support-services
