order: 2
name: Network Arch & Design
summary: Campus, WAN, SD-WAN and routing
description: Campus, WAN and SD-WAN design with an address plan, routing policy and segmentation, proven in a lab before any hardware is ordered.
icon: network
hero:
  heading: Network Architecture and Design
  lead: We decide on paper how traffic flows, where it is filtered and what happens when a link fails. Then we prove it in a lab, before you order the hardware.
  picture:
    scene: sd-wan
  action: Request a Design
facts:
  - label: Campus
    value: Routed core, 802.1X at the edge
  - label: WAN
    value: SD-WAN over fiber, cable or LTE
  - label: Routing
    value: OSPF inside, BGP at the border
  - label: Addressing
    value: IPv4 and IPv6 in one plan
group: solutions
offers:
  layout: modal
  heading: '{Count} decisions that shape a network.'
  lead: We make them with you and write down why, so the next engineer knows what is safe to change.
  items:
    - icon: building-2
      title: Campus LAN Design
      text: Access, distribution and core, laid out so a fault stays on its own floor.
      detail: A VLAN stretched across a campus carries a loop to every building. We keep Layer 2 small, route between blocks and choose the spanning tree root deliberately. Access switches are sized by PoE budget and uplink load as well as by port count.
      deliverables:
        - Physical and logical topology drawings
        - Port counts and a PoE budget for each closet
        - Switch templates with BPDU guard and DHCP snooping
        - A bill of materials, optics and licenses included
    - icon: route
      title: WAN & SD-WAN
      text: Two ways out of every site, and a policy for which traffic takes which.
      detail: Two carriers can share one duct, so we ask how each circuit reaches the building. The overlay probes every path for loss, latency and jitter, which lets it move calls off a link that is still up but performing badly. Backups take the cheaper route.
      deliverables:
        - Circuit requirements and a diversity check per site
        - A path policy for each class of application
        - A branch template for zero-touch deployment
        - Failover results for cut and degraded links
    - icon: binary
      title: IP Addressing & IPv6
      text: One plan for offices, cloud and VPN, with no overlaps and room for the next site.
      detail: Each site gets one aligned block that can be advertised as a single route, and the same layout repeats inside every block. IPv6 follows the pattern with a /48 per site and a /64 per VLAN. An address then tells you where a device is and what it does.
      deliverables:
        - An IPv4 and IPv6 plan, loaded into an IPAM tool
        - VLAN numbering and device naming standards
        - DHCP scopes and DNS zones, with redundancy
        - A renumbering sequence for ranges that overlap
    - icon: split
      title: Routing & Internet Edge
      text: OSPF and BGP that converge quickly and accept only the routes they should.
      detail: We summarize at area borders so a flapping link stays a local matter, and use BFD where a neighbor can fail without the port going down. At the edge, filters in both directions keep a site with two providers from becoming a transit path between them.
      deliverables:
        - An OSPF area and summarization plan
        - BGP policy with prefix filters and limits
        - RPKI route origin authorizations for your prefixes
        - Convergence times measured for each failure
    - icon: brick-wall
      title: Network Segmentation
      text: Staff, guests, servers and cameras kept apart, with each crossing written down.
      detail: VLANs alone restrict little once a router joins them. We group devices into zones, put a firewall between the zones and log real traffic before enforcing any rule. With 802.1X, a device lands in the right zone whichever wall outlet it is plugged into.
      deliverables:
        - A matrix of permitted flows between zones
        - Firewall rules, each with an owner and a reason
        - An 802.1X rollout that begins in monitor mode
        - A policy for devices that cannot authenticate
    - icon: flask-conical
      title: Lab Validation
      text: The design built on virtual routers and broken on purpose, before it is bought.
      detail: We load the proposed configurations into a virtual copy of the topology and fail each link and node in turn. That exposes routing mistakes cheaply. Throughput, buffers and optics depend on real hardware, so those are tested on the bench instead.
      deliverables:
        - A lab topology your team can run again
        - A test plan with expected and observed results
        - Device configurations, ready for staging
        - A migration order from the old network to the new
exhibit:
  heading: Four VLANs. One route to the WAN.
  lead: Subnets are cut largest first from one aligned block. The rest of the network needs a single route to this branch, however its inside changes.
  table:
    caption: A sample branch address plan, using documentation ranges
    columns:
      - VLAN
      - IPv4 subnet
      - In use / usable
      - IPv6 prefix
    rows:
      - 10 Staff | 198.51.100.0/25 | 74 / 126 | 2001:db8:20:10::/64
      - 20 Voice | 198.51.100.128/26 | 38 / 62 | 2001:db8:20:20::/64
      - 30 Cameras | 198.51.100.192/27 | 16 / 30 | 2001:db8:20:30::/64
      - 99 Management | 198.51.100.224/28 | 7 / 14 | 2001:db8:20:99::/64
      - Reserved | 198.51.100.240/28 | 0 / 14 | Not assigned
    note: The branch advertises 198.51.100.0/24 and 2001:db8:20::/48. The VLAN number is repeated in each IPv6 prefix, so a log entry shows the segment at a glance.
course: network-course
reasons:
  heading: Why Choose Us
  items:
    - icon: activity
      title: Traffic before topology
      text: We read your flow records and interface counters before we size a single link.
    - icon: book-open
      title: Open protocols by default
      text: Where a proprietary feature is worth having, the design says what it would take to leave it.
    - icon: unplug
      title: Failure is in the drawing
      text: For every link and device, the design names what takes over and what users will notice.
    - icon: users
      title: Sized for your team
      text: We choose the simplest design that meets the need, because someone has to debug it at night.
related:
  - network-management
  - wireless
  - cybersecurity
closing:
  heading: Send us the diagram you have.
  lead: A whiteboard photo will do. Add the number of sites and what is about to change, and we will start from there.
topic: Network Design
path: /solutions/networkdesign
