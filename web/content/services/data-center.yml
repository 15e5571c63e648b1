order: 5
name: Data Center Design & Management
summary: Power, cooling, fabric and recovery
description: 'Data center design, build and upkeep: A and B power, contained cooling, a leaf-spine fabric and disaster recovery that has been rehearsed.'
icon: server
hero:
  heading: Data Center Design & Management
  lead: From one server room to a second site. We plan power, cooling and fabric together, so any one part can be taken down for maintenance.
  picture:
    scene: data-center
  action: Start Your Project Today
facts:
  - label: Power
    value: A and B feeds, N+1 UPS
  - label: Cooling
    value: Hot and cold aisle containment
  - label: Fabric
    value: Leaf-spine, EVPN-VXLAN
  - label: Location
    value: On premises or colocation
group: solutions
offers:
  layout: modal
  heading: From empty floor to steady state.
  lead: Take all {count} services or only the one you are missing. Open any of them to see what you receive.
  items:
    - icon: drafting-compass
      title: Data Center Design
      text: Floor plan, rack elevations, power budget and cooling, sized from measured load.
      detail: Nearly every watt that enters a rack leaves it as heat, so the power budget comes first and the cooling follows from it. We size each feed to carry the whole rack alone, check the floor loading and mark where the next row will go.
      deliverables:
        - A floor plan with aisles, containment and cable routes
        - Front and rear elevations for every rack
        - A power and heat budget, per rack and per feed
        - A fabric design and bill of materials
    - icon: hammer
      title: Implementation
      text: Racked, cabled, labeled and load-tested before the first workload arrives.
      detail: Switches and servers are configured on the bench, then installed to the drawings. Load banks stand in for your equipment while we drop each power feed and cooling unit in turn. Workloads move in only after the room has passed those tests.
      deliverables:
        - Equipment racked, with both ends of every cable labeled
        - Switch configurations in version control
        - Signed results for each load and failure test
        - As-built drawings and an asset register
    - icon: shield-check
      title: Security
      text: Logged access at the door, segmentation in the fabric and out-of-band management.
      detail: A server’s management controller can power it off and replace its operating system, so those ports get a network of their own. Production is split into VRFs with a firewall between them, and every door and console session is logged against a name.
      deliverables:
        - A door and cabinet access plan, with log retention
        - A zone map listing the flows allowed between zones
        - An out-of-band network behind a jump host with MFA
        - A procedure for wiping and retiring drives
    - icon: database-backup
      title: Disaster Recovery
      text: An RPO and RTO for every service, and a failover that has been rehearsed.
      detail: 'We start with two numbers for each service: how much data you can afford to lose, and how long you can be down. Those decide what is replicated and what is restored from backup. Then we run the failover with your team and time it.'
      deliverables:
        - An agreed RPO and RTO for every service
        - Replication design, with an immutable off-site copy
        - Failover and failback runbooks, in dependency order
        - A rehearsal report with measured recovery times
    - icon: wrench
      title: Maintenance & Support
      text: Firmware, spares and capacity reviews, with a 24/7 help desk behind them.
      detail: 'Redundancy hides faults: a dead power supply goes unnoticed until its partner fails too. We alert on the first failure, test UPS batteries under load and upgrade one side of each pair at a time, with the traffic drained from it beforehand.'
      deliverables:
        - A calendar for firmware, battery and cooling work
        - Alerts for lost redundancy and inlet temperature
        - A spares list matched to the installed equipment
        - Capacity reviews of power, space and ports
    - icon: arrow-left-right
      title: P2V and V2P Migration
      text: Physical to virtual, or back again when licensing or latency calls for it.
      detail: We size the target from observed CPU, memory and disk use, and look for licenses tied to a MAC address, dongle or core count. Disks are copied while the source runs, then synced once more with services stopped. The source stays intact until you sign off.
      deliverables:
        - Sizing and a license check for each server
        - A test boot on an isolated network, drivers verified
        - A cutover plan with a rollback point
        - Performance figures from before and after the move
exhibit:
  heading: Switch off a spine. The racks stay up.
  lead: Every leaf connects to both spines and every server to two leaves. Before handover we power down each switch in turn, while you watch the traffic move.
  diagram:
    caption: A sample two-rack fabric during acceptance testing
    tiers:
      - label: Spine
        note: eBGP underlay
        nodes:
          - name: spine-1
          - name: spine-2
            note: powered off
            down: true
      - label: Leaf
        note: EVPN-VXLAN
        nodes:
          - name: leaf-1
          - name: leaf-2
          - name: leaf-3
          - name: leaf-4
      - label: Compute
        note: LACP, dual-homed
        nodes:
          - name: rack-a
            note: A + B power
          - name: rack-b
            note: A + B power
    links:
      - from: spine-1
        to: leaf-1
      - from: spine-1
        to: leaf-2
      - from: spine-1
        to: leaf-3
      - from: spine-1
        to: leaf-4
      - from: spine-2
        to: leaf-1
        down: true
      - from: spine-2
        to: leaf-2
        down: true
      - from: spine-2
        to: leaf-3
        down: true
      - from: spine-2
        to: leaf-4
        down: true
      - from: leaf-1
        to: rack-a
      - from: leaf-2
        to: rack-a
      - from: leaf-3
        to: rack-b
      - from: leaf-4
        to: rack-b
    legend:
      up: Carrying traffic
      down: Link down
course: data-center-course
reasons:
  heading: Why Choose Us
  items:
    - icon: gauge
      title: Sized from measurements
      text: We meter your real draw at the PDU. Nameplate ratings oversize the UPS and the cooling.
    - icon: undo-2
      title: A way back from every change
      text: Each cutover has a written method, a go or no-go point and a tested rollback.
    - icon: list-checks
      title: Your requirements first
      text: We specify what the equipment must do, then compare vendors against that list.
    - icon: file-text
      title: Drawings that match the room
      text: As-built elevations, cable schedules and configs are yours, in formats you can edit.
    - icon: headset
      title: Someone answers at night
      text: The help desk is open 24/7 and works from the same runbooks we hand to you.
related:
  - cabling
  - cloud-computing
  - system-administration
closing:
  heading: Start with a walk through the room.
  lead: Tell us how many racks you have and what cannot go down. We will tell you what we need to measure.
topic: Data Center
path: /solutions/datacenter
