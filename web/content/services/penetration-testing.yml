order: 22
name: Security & Penetration Testing
summary: Find the way in, then verify the fix
description: Authorized tests of your perimeter, internal network, web applications and Wi-Fi, with findings you can reproduce and a retest after the fix.
icon: crosshair
hero:
  heading: Security & Penetration Testing
  lead: A scan lists what might be weak. With your written permission, we show what an intruder could do with it, and test again after you fix it.
  picture:
    scene: security
  action: Scope a Test
facts:
  - label: Scope
    value: Signed before testing starts
  - label: Method
    value: NIST SP 800-115, OWASP WSTG
  - label: Severity
    value: CVSS, plus business impact
  - label: Follow-up
    value: Every fix is retested
group: network
offers:
  layout: grid
  heading: '{Count} places an attacker could start.'
  lead: Each test answers a different question. Choose the starting point that worries you most, or combine them.
  items:
    - icon: globe
      title: External Network Testing
      text: What can a stranger reach? We map your public hosts from DNS and certificate logs, confirm with you that they are yours, then test the gateways, mail servers and forgotten staging sites.
      tags:
        - Attack surface
        - VPN gateways
    - icon: network
      title: Internal Network Testing
      text: What follows one phished account? Starting as an ordinary employee, we look for the chain of shared passwords, open file shares and excess rights that ends in control of the domain.
      tags:
        - Active Directory
        - Segmentation
    - icon: app-window
      title: Web Application & API Testing
      text: Can one customer see another’s data? With two accounts for each role, we test access control, sessions, input handling and the business rules that a scanner cannot understand.
      tags:
        - OWASP WSTG
        - API Top 10
    - icon: wifi
      title: Wireless Security Testing
      text: What is open from the parking lot? We check that guests are isolated, look for unapproved access points and confirm that laptops verify the server’s certificate before signing in.
      tags:
        - 802.1X
        - WPA3
        - Rogue APs
exhibit:
  heading: A finding closes when the retest says so.
  lead: The report opens with this summary. Behind each row are the evidence, the steps to reproduce it and a fix for the cause.
  table:
    caption: Sample findings report for a fictional company
    columns:
      - Finding
      - Asset
      - CVSS 3.1
      - Fix
      - Retest
    rows:
      - Default admin password | vpn.corp.example | 9.8 Critical | Change it, restrict access | (good) Fixed
      - SQL injection after login | portal.example | 8.8 High | Parameterize queries | (good) Fixed
      - Others’ invoices readable | api.portal.example | 6.5 Medium | Check the record’s owner | (warn) Partly fixed
      - Reflected XSS in search | www.corp.example | 6.1 Medium | Encode output | (good) Fixed
      - Login reveals usernames | portal.example | 5.3 Medium | Give one uniform reply | (warn) Open
    note: 'The invoice check was added to the JSON endpoint but missed the PDF download. It scores Medium, yet we would fix it next: any customer can read another’s bills.'
course: cybersecurity-course
reasons:
  heading: Why Choose Us
  items:
    - icon: file-check
      title: Rules agreed in writing
      text: Targets, hours, excluded techniques and a phone number to stop the test are settled before the first packet.
    - icon: user-search
      title: Confirmed by a person
      text: We reproduce each finding by hand. If one is critical, you hear about it without waiting for the report.
    - icon: rotate-ccw
      title: Nothing left behind
      text: We list and remove every test account and file, and give you a timeline to compare with your own alerts.
related:
  - cybersecurity
  - cloud-security
  - web-applications
closing:
  heading: Tell us what is in scope.
  lead: A rough count of hosts, applications and user roles is enough to plan a test. Keep passwords out of your message.
topic: Penetration Testing
path: /network/security
