order: 19
name: Cybersecurity
summary: Prevent, detect and contain attacks
description: Network and data protection, threat detection, crisis planning and staff training, arranged so one stolen password stays a small problem.
icon: shield-check
hero:
  heading: Cybersecurity
  lead: Sooner or later someone opens the wrong attachment. We limit what that laptop can reach, make sure it is noticed and rehearse what happens next.
  picture:
    scene: security
  action: Request a Security Review
facts:
  - label: Framework
    value: NIST CSF 2.0 and CIS Controls
  - label: Identity
    value: Phishing-resistant MFA
  - label: Network
    value: Default deny between zones
  - label: Detection
    value: Mapped to MITRE ATT&CK
group: network
offers:
  layout: grid
  heading: Before, during and after an attack.
  lead: Any single control can fail. These {count} are arranged so that each catches what another lets through.
  items:
    - icon: brick-wall
      title: Network Protection
      text: Staff, servers, guests and cameras get separate zones. We write firewall rules from observed traffic, run them in logging mode first and then deny everything else.
      tags:
        - Segmentation
        - 802.1X
        - IPS
    - icon: file-lock
      title: Data Protection
      text: We find where sensitive files have spread and reduce who can open them. Disk encryption covers a lost laptop, but only permissions limit what a stolen account can read.
      tags:
        - Classification
        - Encryption
        - DLP
    - icon: radar
      title: Threat Identification
      text: Sign-in, endpoint and DNS logs are read together. An unfamiliar login may be a vacation. The same login followed by a new mail forwarding rule needs a person now.
      tags:
        - SIEM
        - EDR
        - MITRE ATT&CK
    - icon: siren
      title: Crisis Management
      text: The plan says who may disconnect systems, who calls the insurer and how you talk when email is compromised. Affected machines are isolated with their memory intact as evidence.
      tags:
        - Playbooks
        - Tabletop drills
    - icon: clipboard-check
      title: Risk Evaluation
      text: We write each risk as a scenario, such as a forged change to a supplier’s bank details, and rate its likelihood and cost. Every one gets an owner and a decision.
      tags:
        - NIST SP 800-30
        - Risk register
    - icon: graduation-cap
      title: Security Training
      text: Short sessions for each role, using the lures that role receives. We track how quickly people report a suspicious message, because the first report protects everyone else.
      tags:
        - Phishing drills
        - Role-based
exhibit:
  heading: How far can one laptop get?
  lead: On a flat network, it can reach everything. A zone policy lists the few paths the business needs, and the firewall logs any attempt at the rest.
  diagram:
    caption: Sample zone policy, as seen from a staff laptop
    tiers:
      - label: Source
        note: Assume it is taken
        nodes:
          - name: Staff laptop
            note: user VLAN
      - label: Policy
        note: Default deny
        nodes:
          - name: Zone firewall
            note: logs each denial
      - label: Zones
        note: One per purpose
        nodes:
          - name: Business apps
            note: TCP 443 only
          - name: DNS resolver
            note: port 53 only
          - name: Backups
            note: no user access
          - name: Admin tools
            note: jump host only
    links:
      - from: Staff laptop
        to: Zone firewall
      - from: Zone firewall
        to: Business apps
      - from: Zone firewall
        to: DNS resolver
      - from: Zone firewall
        to: Backups
        down: true
      - from: Zone firewall
        to: Admin tools
        down: true
    legend:
      up: Allowed
      down: Denied and logged
course: cybersecurity-course
reasons:
  heading: Why Choose Us
  items:
    - icon: list-ordered
      title: The basics come first
      text: MFA, patching and removing local admin rights go ahead of any new product. You may already own the tools.
    - icon: layers
      title: Detections we have seen fire
      text: We trigger each rule with a harmless simulation and follow the alert until it reaches a person.
    - icon: user-check
      title: Controls people can work with
      text: We pilot every restriction with one team first. A rule that blocks the job soon gets worked around.
related:
  - penetration-testing
  - cloud-security
  - system-administration
closing:
  heading: Start with what you cannot lose.
  lead: Name the systems and records the business depends on. We will work outward from them to every way in.
topic: Cybersecurity
path: /network/cybersecurity
