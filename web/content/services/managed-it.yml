order: 11
name: IT Managed Services
summary: Monitoring, patching and backups
description: 'Managed IT for networks, servers, laptops and cloud accounts: monitoring, staged patching, tested backups and a monthly report you can read.'
icon: monitor-cog
hero:
  heading: IT Managed Services
  lead: Most of keeping IT healthy is routine work that is easy to put off. We do the monitoring, patching and restore tests on a calendar, and show you the results.
  picture:
    scene: data-center
  action: Request an IT Review
facts:
  - label: Covers
    value: Network, servers, devices, cloud
  - label: Monitoring
    value: 24/7, tied to the help desk
  - label: Backups
    value: 3-2-1, with restore tests
  - label: Model
    value: Fully managed or co-managed
group: services
offers:
  layout: modal
  heading: The routine work, done on schedule.
  lead: Hand over all of it or share it with your own staff. Either way, a written list says who is responsible for what.
  items:
    - icon: activity
      title: Monitoring & Alerting
      text: Checks on what users actually do, and warnings while there is still time to act.
      detail: A server can answer a ping while its application is down, so we test sign-ins, name lookups and page loads. Disks are judged by how soon they will fill. Certificates and domains are watched for expiry, and an outside check watches the monitor itself.
      deliverables:
        - Checks for every service, from inside and outside
        - Thresholds set from your own normal load
        - Alerts routed to the 24/7 help desk
        - A live dashboard with availability history
    - icon: refresh-cw
      title: Patch Management
      text: Updates tried on a pilot group, rolled out in stages and confirmed afterward.
      detail: Routine updates reach a small group first and everyone else once that group is healthy. Flaws under active attack skip the queue, starting with systems that face the internet. We count a patch as done when the new version is running, restart included.
      deliverables:
        - Rollout groups and agreed maintenance windows
        - Coverage of applications and firmware as well as the OS
        - A report of what is patched and what is pending
        - A list of exceptions, each with a review date
    - icon: database-backup
      title: Backup & Recovery
      text: Three copies, on two kinds of storage, one off site, and restores to prove it.
      detail: 'Sync is not backup: it copies a deletion as faithfully as a new file. We keep versions under separate credentials, with one copy that cannot be altered until its retention ends. Cloud mailboxes and shared drives are covered along with the servers.'
      deliverables:
        - A schedule and retention period for each system
        - An encrypted, immutable off-site copy
        - Daily follow-up on failed or missing jobs
        - Restore tests with the time each one took
    - icon: laptop
      title: Device Management
      text: Laptops and phones that arrive configured, stay encrypted and can be wiped if lost.
      detail: A new laptop enrolls itself at first sign-in and receives its settings and applications. Disk recovery keys are stored centrally, daily work runs without administrator rights, and a device that falls out of policy loses access until it is put right.
      deliverables:
        - A standard build for each kind of role
        - Disk encryption with escrowed recovery keys
        - Endpoint protection, with its alerts followed up
        - An inventory of owners, ages and warranties
    - icon: network
      title: Network & Cloud Administration
      text: Firewalls, switches and cloud tenants kept tidy, with every change on record.
      detail: Configurations are collected nightly and compared with the day before, so an unplanned change is noticed. We review firewall rules that no longer match any traffic, accounts nobody signs in to and licenses still assigned to people who have left.
      deliverables:
        - Configuration backups with a change history
        - A ticket and an approval for every change
        - Regular reviews of rules and administrator rights
        - Diagrams updated as the network changes
    - icon: calendar-range
      title: Lifecycle Planning
      text: Renewals and replacements on one calendar, well before they become urgent.
      detail: Equipment often keeps running after its security updates stop, which makes the date easy to miss. We track support, warranty and contract terms alongside capacity trends, and spread replacements across budget years so they do not all arrive at once.
      deliverables:
        - A monthly service report in plain language
        - A calendar of renewals and notice periods
        - A rolling replacement plan for your budget
        - A quarterly review with the engineer who knows you
exhibit:
  heading: A backup counts once it is restored.
  lead: A green job status says only that something was written. On a schedule, we restore real files to a separate machine and check what comes back.
  terminal:
    caption: A sample restore test of a finance share, from the off-site copy
    lines: |-
      $ restic restore latest --target /drill --quiet
      $ cd /drill/srv/finance
      $ sha256sum --check SHA256SUMS
      contracts.tar: «OK»
      invoices.tar: «OK»
      ledger.db: «OK»
      payroll.csv: «OK»

      $ sqlite3 ledger.db 'PRAGMA integrity_check;'
      «ok»
    note:
      title: Two checks, two questions
      text: The checksums show that the files match what was backed up. The integrity check shows that the database was sound to begin with, since a faithful copy of a corrupt file would pass the first test.
course: cloud-course
reasons:
  heading: Why Choose Us
  items:
    - icon: clipboard-check
      title: We start with a baseline
      text: Onboarding records what you have and what is overdue, so progress can be checked against it.
    - icon: fingerprint
      title: Our access is accountable
      text: Each engineer uses a named account with MFA, and you can read the log of what we did.
    - icon: file-text
      title: Reports include the misses
      text: A failed backup or a late patch appears in your report, with what we did about it.
    - icon: door-open
      title: You are free to leave
      text: Licenses, passwords and documentation stay in your name, ready for whoever runs them next.
related:
  - help-desk
  - system-administration
  - cloud-computing
closing:
  heading: When was your last restore test?
  lead: If nobody is sure, start there. Tell us how many people, servers and sites you have, and who looks after them today.
topic: Managed IT
path: /it-managment
