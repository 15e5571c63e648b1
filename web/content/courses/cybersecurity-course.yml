order: 4
name: Cybersecurity Services
summary: Harden, detect, respond and audit
description: 'In-person cybersecurity training for defenders: segment a network, manage keys and access, work an incident and produce evidence for an audit.'
icon: shield-check
hero:
  heading: Cyber Security Services Training
  lead: Inherit a small company’s badly kept network. Harden it, investigate a staged break-in, and show an auditor that your controls work.
  picture:
    scene: security
  action: Enroll Now
facts:
  - label: Format
    value: In person, on an isolated range
  - label: For
    value: Administrators and new analysts
  - label: You need
    value: TCP/IP and some server admin
  - label: Covers
    value: '{Topics} topics, threat to audit'
cardPicture:
  scene: security
features:
  - icon: swords
    title: Both sides of an attack
    text: Watch a password spray in the range, then find it in the logs and write the alert.
  - icon: list-checks
    title: Every control tested
    text: A setting counts only after you have tried the thing it is meant to stop.
  - icon: key-round
    title: Your own PKI
    text: Issue, renew and revoke certificates, and see which clients notice the revocation.
  - icon: siren
    title: An incident to run
    text: Take turns as lead, analyst and scribe while the evidence arrives piece by piece.
lab:
  caption: From the Access Control lab
  lines: |-
    $ cd /etc/ssh
    $ grep -E '^(Include|Password)' sshd_config
    Include /etc/ssh/sshd_config.d/*.conf
    PasswordAuthentication «no»
    $ ls sshd_config.d
    50-cloud-init.conf
    $ sudo systemctl restart ssh
    $ sudo sshd -T | grep ^passwordauthentication
    passwordauthentication «yes»
  note:
    title: Your turn.
    text: You turned off password logins and restarted SSH. The server still accepts passwords. What is overruling you?
  answer: For this setting sshd keeps the first value it reads, and the Include line comes first, so a yes in 50-cloud-init.conf beats your no. Put PasswordAuthentication no in a file that sorts earlier, such as 00-hardening.conf, and restart the service. Confirm with sshd -T, and test a key login before you close your session.
roadmap:
  lead: You begin by deciding what is worth protecting. You end by proving who had access, what happened and what you did about it.
  stages:
    - title: Protect
      topics:
        - icon: shield
          title: Security Foundations
          text: List the assets, model the threats and rank the risks.
        - icon: brick-wall
          title: Network Security
          text: Segment into zones, deny by default and filter what leaves as well.
        - icon: lock-keyhole
          title: Encryption Techniques
          text: TLS 1.3, key rotation, and why passwords are hashed instead of encrypted.
    - title: Control
      topics:
        - icon: user-check
          title: Access Control
          text: Roles, SSH keys, phishing-resistant MFA and separate admin accounts.
        - icon: siren
          title: Incident Response
          text: Isolate the host, capture memory before power-off and build the timeline.
        - icon: clipboard-check
          title: Compliance & Auditing
          text: Map controls to NIST CSF and ISO/IEC 27001, with evidence for each.
reasons:
  heading: Why Choose Us
  items:
    - icon: crosshair
      title: Led by testers
      text: The people who run our penetration tests show you where they look first.
    - icon: list-ordered
      title: Priorities before products
      text: You learn why an exposed, exploited flaw outranks a higher score on an isolated host.
    - icon: package-open
      title: Open source tools
      text: Zeek, Suricata and Wazuh are still yours to use when you are back at work.
    - icon: pen-line
      title: Writing that gets action
      text: We edit your findings with you until a manager could decide from the first paragraph.
related:
  - cybersecurity
  - penetration-testing
  - cloud-security
closing:
  heading: Have your first incident in class.
  lead: Let us know who would get the call if you were breached tonight. Those are the people to enroll, and we will find them a date.
topic: Cybersecurity Course
path: /cources/cybersecurity
