order: 21
name: System Administration
summary: Servers patched, watched, backed up
description: Linux and Windows servers, storage and compute clusters, patched on a schedule, monitored, backed up and rebuilt from code when needed.
icon: server-cog
hero:
  heading: System Administration
  lead: Servers stay healthy through routine work done on time. We patch, monitor and back up yours, and keep the code that can build each one again.
  picture:
    scene: data-center
  action: Talk About Your Servers
facts:
  - label: Systems
    value: Linux and Windows Server
  - label: Hypervisors
    value: VMware, Hyper-V and Proxmox
  - label: Automation
    value: Ansible and PowerShell
  - label: Backups
    value: 3-2-1, with restore tests
group: network
offers:
  layout: expandable
  heading: The routine that prevents outages.
  lead: Hand over all of it, or only the part your team never gets to. Select a service to see how we run it.
  items:
    - icon: server
      title: Server Administration
      text: Hardened builds, accounts and services, described in code and kept that way.
      detail: We record how each server is set up, turn that into a playbook and prove it by building a copy. From then on, changes go through the playbook. Directory, DNS and time services get particular care, since every login depends on them.
      deliverables:
        - A hardened base image for each operating system
        - Playbooks that rebuild every server role
        - Monitoring of services, disks and certificates
        - A regular review of privileged accounts
    - icon: archive-restore
      title: Backup and Recovery
      text: Three copies on two kinds of storage, one of them off site.
      detail: Backups are application-consistent and use credentials from outside your domain, so a stolen administrator password cannot erase them. We boot restored servers on an isolated network and check that the application itself works.
      deliverables:
        - A schedule and retention period for each system
        - An off-site copy locked against deletion
        - Restore test records with the time each took
        - Recovery keys stored apart from what they unlock
    - icon: hard-drive
      title: Network Storage
      text: SAN and NAS sized for latency and rebuild time as well as for capacity.
      detail: Large disks rebuild slowly, so we use double parity to survive a second failure in the meantime. Hosts reach block storage over two independent paths. Thin pools are watched closely, because a full pool stops writes to every volume in it.
      deliverables:
        - A layout of pools, volumes and NFS or SMB shares
        - iSCSI or Fibre Channel multipathing, tested
        - Snapshot schedules and quotas
        - A growth forecast with a date to order disks
    - icon: building-2
      title: Data Center Operations
      text: Hardware health, firmware, spares and an inventory that matches the racks.
      detail: 'Redundancy hides failures: a server runs happily on one power supply until that one fails too. We collect alerts from each management controller, replace degraded parts and keep enough cluster capacity free to lose a host.'
      deliverables:
        - Rack records with serial numbers and warranty dates
        - Alerts for fans, disks, memory and power supplies
        - Shutdown and startup procedures, in order
        - Sanitization records for retired drives
    - icon: cpu
      title: High Performance Computing
      text: CPU and GPU clusters with fair queues and storage that keeps up.
      detail: A busy queue can hide idle processors, held by jobs that asked for more than they use or are waiting on storage. We compare requests with real usage, tune the scheduler and drain unhealthy nodes before they spoil a long run.
      deliverables:
        - Slurm partitions, limits and fair-share policy
        - Node images with matched drivers and MPI libraries
        - Interconnect and scratch storage benchmarks
        - Usage and job efficiency reports by group
    - icon: package-check
      title: Patch Management
      text: Updates rolled out in rings, with a health check between one ring and the next.
      detail: Every ring receives the same frozen set of packages, so production gets exactly what was tested. Flaws under active exploitation skip the calendar. A server counts as patched once it is running the new code, which often means a restart.
      deliverables:
        - A patch calendar with agreed maintenance windows
        - An emergency procedure for exploited flaws
        - A report of missing patches and pending restarts
        - An exception list, each entry with an end date
exhibit:
  heading: A bad patch should stop early.
  lead: Updates reach the servers that matter least first. Each ring has to pass its check before the next one begins.
  table:
    caption: Sample patch run for 40 servers, as of day 4
    columns:
      - Ring
      - Servers
      - Starts
      - Check
      - Status
    rows:
      - '0: Lab | 4 | Day 1 | Boots, services start | (good) Passed'
      - '1: Staging | 6 | Day 2 | Application tests pass | (good) Passed'
      - '2: Canary | 2 | Day 4 | Backup completes | (warn) Rolled back'
      - '3: Production | 22 | Day 7 | Error rates unchanged | On hold'
      - '4: Core | 6 | Day 9 | Replication healthy | On hold'
    note: The backup agent’s driver did not load under the new kernel. Two servers went back to the old one, and the other 28 live servers wait for the updated agent.
course: data-center-course
reasons:
  heading: Why Choose Us
  items:
    - icon: file-code
      title: No irreplaceable servers
      text: The setup lives in your repository, so a rebuild does not depend on what one administrator remembers.
    - icon: bell-ring
      title: Warned by the trend
      text: We alert on when a disk will be full at its current rate, which leaves time to fix it in working hours.
    - icon: user-check
      title: Access with a name on it
      text: Each engineer uses a personal account with MFA. You can read the log of every privileged command.
related:
  - data-center
  - managed-it
  - databases
closing:
  heading: Which server does nobody reboot?
  lead: Tell us about that one, and how many others you run. We will begin by making sure it can be restored.
topic: System Administration
path: /network/systemmonitoring
