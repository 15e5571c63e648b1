order: 18
name: Network Design & Management
summary: Run and improve a live network
description: We assess, improve and operate the network you already have, including SDN, SD-WAN and VPN, with every configuration in version control.
icon: network
hero:
  heading: Network Architecture and Management
  lead: Your network grew one urgent change at a time, and it cannot be switched off for repairs. We map it, measure it and improve it while it carries traffic.
  picture:
    scene: sd-wan
  action: Request a Network Review
facts:
  - label: Routing
    value: BGP, OSPF and SD-WAN
  - label: Telemetry
    value: SNMPv3, IPFIX and syslog
  - label: Configs
    value: In Git, checked for drift
  - label: Changes
    value: Peer reviewed, with a rollback
group: network
offers:
  layout: numbered
  heading: '{Count} steps, on a network in use.'
  lead: Agree on the target, measure the gap, close it and keep it closed. The cycle repeats as your sites and traffic change.
  items:
    - icon: drafting-compass
      title: Design and Strategy
      text: We set one standard for addressing, routing and segmentation, and plan how each site reaches it. Hardware refreshes and circuit renewals become steps toward the same design.
      tags:
        - Site standards
        - IPAM
        - Lifecycle plan
    - icon: scan-search
      title: Evaluation
      text: Neighbor and routing tables show how things are really connected. We baseline loss, latency and queue drops, since a five-minute average hides the bursts that users notice.
      tags:
        - LLDP
        - Flow records
        - Baselines
    - icon: sliders-horizontal
      title: Enhancement
      text: We pin the spanning tree root, shrink oversized VLANs, speed up failure detection and queue voice ahead of backups. Each change is made alone and measured against the baseline.
      tags:
        - RSTP
        - BFD
        - QoS
    - icon: route
      title: Infrastructure Support
      text: Daily operation of your SDN controllers, SD-WAN edges and VPN gateways. We schedule firmware, renew certificates before tunnels drop and take circuit faults up with the carrier.
      tags:
        - SDN
        - SD-WAN
        - VPN
exhibit:
  heading: The tunnel is up. Uploads hang.
  lead: Some faults leave every status light green. Here small packets cross a branch VPN and full-size ones vanish, so we measure what fits.
  terminal:
    caption: Sample path MTU check from Linux, output abridged
    lines: |-
      $ ping -c 3 -M do -s 1472 198.51.100.10
      3 packets transmitted, 0 received, «100% packet loss»

      $ ping -c 3 -M do -s 1373 198.51.100.10
      3 packets transmitted, 0 received, «100% packet loss»

      $ ping -c 3 -M do -s «1372» 198.51.100.10
      3 packets transmitted, 3 received, «0% packet loss»
    note:
      title: A path MTU black hole
      text: 1,372 bytes plus 28 of IPv4 and ICMP headers puts the path MTU at 1,400, and nothing is telling the sender. We let ICMP “fragmentation needed” through and clamp the TCP MSS to 1,360 on the tunnel.
course: network-course
reasons:
  heading: Why Partner With Us
  items:
    - icon: git-compare
      title: Every change leaves a diff
      text: Running configs are compared with the approved ones, so a temporary fix cannot quietly become permanent.
    - icon: undo-2
      title: Remote changes undo themselves
      text: We set a rollback timer first. If a change cuts off our access, the device returns to its last config.
    - icon: activity
      title: Alerts that name the cause
      text: Monitoring knows the topology. A failed router raises one alarm, and the devices behind it stay quiet.
related:
  - network-design
  - managed-it
  - cybersecurity
closing:
  heading: Describe the fault that comes back.
  lead: Tell us which sites see it and at what time of day. An outdated diagram, or none at all, is a normal place to begin.
topic: Network Management
path: /network/networkdesign
