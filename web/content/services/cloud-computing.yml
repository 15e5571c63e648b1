order: 1
name: Cloud Computing Services
summary: Landing zones, migration, cost control
description: Cloud landing zones, migration in waves, hybrid connectivity and cost control on AWS and Azure, written as code in a repository you own.
icon: cloud
hero:
  heading: Cloud Computing Services
  lead: We write your accounts, networks and permissions as code, then move workloads in waves. You end up with a cloud you can rebuild and a bill you can explain.
  picture:
    scene: cloud
  action: Plan Your Migration
facts:
  - label: Platforms
    value: AWS, Azure and hybrid
  - label: Built with
    value: Terraform, reviewed in Git
  - label: Access
    value: Single sign-on, short-lived keys
  - label: Migration
    value: In waves, each with a rollback
group: solutions
offers:
  layout: modal
  heading: Lay the ground, then move in.
  lead: Start at the first account or with a cloud that has grown on its own. Each service can be taken separately.
  items:
    - icon: scan-search
      title: Readiness Assessment
      text: What you run, what it talks to and what it would cost in the cloud.
      detail: We record real utilization and network flows through a full business cycle, month end included. Servers that talk constantly have to move together, or every query pays for a trip across the WAN. Some workloads are cheaper where they are, and we say so.
      deliverables:
        - An inventory with measured CPU, memory and disk use
        - A dependency map drawn from observed traffic
        - A move, keep or retire decision for each workload
        - A cost model that includes licenses and data transfer
    - icon: land-plot
      title: Landing Zones
      text: Accounts, identity, networks and guardrails, in place before the first workload.
      detail: An account or subscription is the firmest boundary a cloud offers, so production gets its own. People sign in through your directory, policies block public storage and unused regions, and audit logs go where workload administrators cannot erase them.
      deliverables:
        - Separate accounts for production, test and logging
        - Roles mapped to the groups in your directory
        - Address ranges that do not overlap with your sites
        - Terraform modules and the pipeline that applies them
    - icon: cloud-upload
      title: Cloud Migration
      text: Servers and databases moved in waves, starting with the ones easiest to move back.
      detail: 'Data replicates in the background while the old system keeps working. We lower DNS TTLs ahead of time, rehearse on a copy, then stop writes for the final sync. The rollback plan covers the hard part: records created in the cloud after the switch.'
      deliverables:
        - A wave plan, grouped by dependency
        - A timed rehearsal of each cutover
        - Row counts and checksums compared on both sides
        - A shutdown list for the hardware left behind
    - icon: waypoints
      title: Hybrid Connectivity
      text: Private routes and working DNS between your sites and your cloud networks.
      detail: IPsec is enough for many offices. When you need steady latency we add Direct Connect or ExpressRoute and keep the VPN as a backup, with BGP choosing between them. Names must resolve in both directions too, so DNS forwarding is part of the design.
      deliverables:
        - Redundant tunnels or circuits, with failover tested
        - A BGP policy stating which prefixes go where
        - Conditional DNS forwarding in both directions
        - Measured throughput, latency and path MTU
    - icon: container
      title: Containers & Kubernetes
      text: A place to run containers that is no more complicated than your application needs.
      detail: A few stateless services run well on a managed container platform with no cluster to look after. Where Kubernetes earns its upkeep, we spread replicas across zones and set probes and disruption budgets, so nodes can be replaced during working hours.
      deliverables:
        - A platform recommendation, with the reasons
        - A pipeline that builds, scans and deploys images
        - Resource requests and scaling set from load tests
        - A runbook for cluster and node upgrades
    - icon: receipt
      title: Cost Control
      text: Every line of the bill traced to an owner, and idle resources switched off.
      detail: The order matters. First we remove unattached disks and forgotten snapshots, then resize what is left, and only then commit to reserved capacity. We also follow the traffic, because NAT gateways and transfers between zones can be billed by the gigabyte.
      deliverables:
        - A tagging policy, enforced when resources are created
        - Spending broken down by team and application
        - Budgets and anomaly alerts sent to each owner
        - A commitment plan based on your steady load
exhibit:
  heading: Read the change before it happens.
  lead: Every change starts as a plan that a second engineer reviews. It lists what will be created, altered or destroyed while there is still time to say no.
  terminal:
    caption: 'Excerpt from a sample plan: adding a standby to a database'
    lines: |-
      $ terraform plan -out=orders.tfplan
      Terraform will perform the following actions:

        # aws_db_instance.orders will be «updated in-place»
        ~ resource "aws_db_instance" "orders" {
            ~ backup_retention_period = 1 -> 14
            ~ deletion_protection     = false -> true
            ~ multi_az                = «false -> true»
          }

      Plan: 0 to add, 1 to change, «0 to destroy».
    note:
      title: Check the last line first
      text: This database gains a standby in a second zone and keeps its data. Had we turned on storage encryption here, the plan would say “must be replaced”, and that calls for a migration.
course: cloud-course
reasons:
  heading: Why Choose Us
  items:
    - icon: key-round
      title: The accounts are yours
      text: You hold the root credentials, the billing and the code. We work through a role you can revoke.
    - icon: git-pull-request
      title: Changes leave a record
      text: Each one is a reviewed commit, and a scheduled plan catches edits made by hand in the console.
    - icon: network
      title: We know both ends of the link
      text: The same team configures your office router and your cloud gateway, so the routes agree.
    - icon: calculator
      title: Costs are part of the design
      text: Each option comes with a monthly estimate that counts storage, backups and outbound traffic.
related:
  - cloud-security
  - managed-it
  - data-center
closing:
  heading: Bring a server list or a cloud bill.
  lead: Either is enough to begin. We will tell you what we would move first and what we would leave alone.
topic: Cloud Computing
path: /solutions/cloud-computing
