order: 6
name: Data Center Solutions
summary: Power, compute, storage and fabric
description: 'In-person data center training: plan power and cooling, build a virtualization cluster on shared storage, and keep it up while its parts fail.'
icon: server
hero:
  heading: Data Center Solutions Training
  lead: Start with an empty rack and finish with a cluster that survives losing a host, a switch or a power feed. You will know, because you pull each one.
  picture:
    scene: data-center
  action: Enroll Today
facts:
  - label: Format
    value: In person, at the rack
  - label: For
    value: Server and facilities teams
  - label: You need
    value: Server installs and basic VLANs
  - label: Covers
    value: '{Topics} topics, power to fabric'
cardPicture:
  scene: data-center
features:
  - icon: server
    title: Hardware in your hands
    text: Mount, cable and label a server, then install it through its management controller.
  - icon: calculator
    title: Capacity on paper first
    text: Size the A and B feeds so that either can carry the whole rack alone.
  - icon: plug-zap
    title: Redundancy put to the test
    text: Predict what a lost path will do to a running VM, then disconnect it.
  - icon: archive-restore
    title: A restore on the clock
    text: Recover a deleted machine and compare the result with your RTO and RPO.
lab:
  caption: From the Storage lab
  lines: |-
    $ cat /sys/class/net/stor0/mtu
    9000
    $ ssh san.example cat /sys/class/net/stor0/mtu
    9000
    $ ping -c3 -M do -s 1472 san.example | grep -o '.*loss'
    3 packets transmitted, 3 received, 0% packet loss
    $ ping -c3 -M do -s 8972 san.example | grep -o '.*loss'
    3 packets transmitted, 0 received, «100% packet loss»
  note:
    title: Your turn.
    text: A new host logs in to the iSCSI array on its own subnet, then hangs on the first large read. Both ends are set for jumbo frames. Where is the fault?
  answer: 'A switch between them is still at the default MTU: 1,472 bytes of data plus 28 of headers make 1,500 and pass, while the 9,000-byte packet does not. A switch drops an oversized frame without sending an ICMP error, so the small login works and full-size reads vanish. Enable jumbo frames on every switch port in the path, then repeat the second ping.'
roadmap:
  lead: 'You work upward from the floor: power, then hosts, then their disks. After that you join the racks, lock them down and chase faults across layers.'
  stages:
    - title: Infrastructure
      topics:
        - icon: zap
          title: Foundations
          text: Rack layout, UPS sizing, hot and cold aisles, and N+1 compared with 2N.
        - icon: boxes
          title: Virtualization
          text: Hypervisors, live migration, quorum and headroom for a failed host.
        - icon: hard-drive
          title: Storage
          text: RAID, iSCSI, Fibre Channel and multipathing, sized by IOPS and latency.
    - title: Resilience
      topics:
        - icon: network
          title: Network Infrastructure
          text: A leaf-spine fabric with ECMP underneath and EVPN-VXLAN on top.
        - icon: shield-check
          title: Security
          text: Door access, isolated BMCs, east-west filtering and wiping retired disks.
        - icon: stethoscope
          title: Advanced Troubleshooting
          text: Trace one slow VM through CPU contention, disk queues and port errors.
reasons:
  heading: Why Choose Us
  items:
    - icon: layers
      title: No layer left out
      text: Power, compute, storage and network are one course, since an outage crosses them all.
    - icon: truck
      title: Lessons from real moves
      text: The engineers who plan our rack relocations explain the order things must start in.
    - icon: power
      title: Room to switch things off
      text: Practice the firmware update or failover that production never gives you a window for.
    - icon: notebook-pen
      title: Runbooks that work
      text: A classmate follows your procedure to the letter, and you fix what it left out.
related:
  - data-center
  - system-administration
  - cabling
closing:
  heading: Pull the plug on our rack first.
  lead: Send us a line about your hypervisor, your storage and who maintains them. We will come back with a plan for the class.
topic: Data Center Course
path: /cources/datacenter
