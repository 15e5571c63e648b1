name: Services and Solutions
summary: 'Every service in one place: network, cloud, wireless, voice and data center projects, managed IT and support, software, data and security.'
hero:
  heading: From the cable to the code.
  lead: Projects with a handover date, services that carry on after it, and the software and security on top.
featured:
  heading: Our Services
  lead: Faults rarely stay in one layer. We work on the network, the servers and the software above them, so your ticket stays with one team.
  more: Learn more about our services!
  items:
    - service: databases
      text: Slow queries tuned, and backups proven by restoring them.
      tags:
        - PostgreSQL
        - MySQL
    - service: ict-consulting
      text: An audit of what you run, and a plan for what to keep, replace or retire.
      tags:
        - Audits
        - Roadmaps
    - service: system-administration
      text: Servers patched on a schedule, monitored, and rebuilt from code.
      tags:
        - Linux
        - Windows Server
    - service: network-management
      text: Routing and segmentation, with every config in version control.
      tags:
        - BGP
        - OSPF
        - SD-WAN
    - service: penetration-testing
      text: An agreed scope, findings you can reproduce, and a retest after the fix.
      tags:
        - External
        - Internal
        - Web
    - service: mobile-apps
      text: Apps that keep working without signal and sync when it comes back.
      tags:
        - iOS
        - Android
    - service: web-applications
      text: Portals and internal tools, delivered with their tests and source.
      tags:
        - Portals
        - APIs
    - service: data-science
      text: Pipelines and forecasts built on the data you already collect.
      tags:
        - Python
        - SQL
directoryHeading: Everything we do
closing:
  heading: Not sure which one you need?
  lead: Describe the problem in your own words. Working out which service it belongs to is our job.
