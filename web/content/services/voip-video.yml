order: 6
name: VoIP & Video Design
summary: SIP trunks, dial plans and QoS
description: Business phone and video systems with SIP trunks, clear dial plans, encrypted calls and QoS that is checked from the handset to the WAN.
icon: phone-call
hero:
  heading: VoIP & Video Design
  lead: A late voice packet is as useless as a lost one. We design the phone system, the meeting rooms and the network beneath them together, so calls stay clear under load.
  picture:
    scene: voip
  action: Get Started Today
facts:
  - label: Signaling
    value: SIP over TLS
  - label: Media
    value: SRTP with Opus, G.722 or G.711
  - label: Priority
    value: DSCP EF voice, AF41 video
  - label: Hosting
    value: On premises, cloud or hybrid
group: solutions
offers:
  layout: modal
  heading: From dial tone to meeting room.
  lead: Replace an aging phone system, equip a few rooms or find out why calls break up every afternoon.
  items:
    - icon: phone
      title: VoIP System Design
      text: Call flows, dial plan and trunk capacity, worked out from your own call records.
      detail: Trunks are sized for simultaneous calls in the busiest hour, which is usually far fewer than you have phones. We map where every number rings by day and by night, and find the fax, alarm and elevator lines before the old service is canceled.
      deliverables:
        - A dial plan in E.164 format, with call flow diagrams
        - Trunk sizing from busy-hour traffic
        - A number porting schedule with temporary forwarding
        - Emergency call routing and locations for each site
    - icon: video
      title: Video Communication Setup
      text: Rooms where everyone can be seen and heard, and meetings start with one touch.
      detail: People put up with a soft picture but give up on bad sound, so we start with echo and background noise. Microphones are placed for the farthest seat, the camera’s field of view is matched to the table and the display is sized for the back row.
      deliverables:
        - A layout and equipment list for each room
        - Tuned microphones and echo cancellation
        - Calendar integration for one-touch joining
        - A one-page guide to leave on the table
    - icon: lock-keyhole
      title: Secure Communication Solutions
      text: Encrypted signaling and media, and limits that stop toll fraud early.
      detail: TLS protects call setup and SRTP protects the audio, and you need both. A session border controller shields the phone system and restricts where and how often it may dial. We also show you where encryption ends, such as at the public telephone network.
      deliverables:
        - TLS and SRTP on phones and supporting trunks
        - A hardened session border controller
        - Destination limits and alerts for unusual calling
        - Access and retention rules for recordings
    - icon: network
      title: Network Configuration
      text: Voice VLANs, priority queues and firewall rules that let audio through both ways.
      detail: A G.711 call sends 50 packets a second and needs 80 kbps each way before Ethernet overhead. We reserve that in a priority queue and shape traffic to the circuit’s real rate. We also check NAT and SIP ALG, the usual causes of one-way audio.
      deliverables:
        - A voice VLAN, advertised to phones by LLDP-MED
        - QoS marking and queuing on switches and routers
        - Firewall rules for SIP and the RTP port range
        - Latency, jitter and loss measured under load
    - icon: wrench
      title: Maintenance & Support
      text: Call quality watched, certificates renewed and users added as your team changes.
      detail: We collect quality reports from phones and trunks, so a complaint about a call last Tuesday can be matched to its loss and jitter. Firmware goes to a few handsets first. Certificates are renewed early, because an expired one can silence a whole trunk.
      deliverables:
        - Call quality reports by site and trunk
        - Alerts for failed registrations and trunk outages
        - Staged firmware updates and configuration backups
        - Moves, adds and changes through the 24/7 help desk
    - icon: puzzle
      title: Custom Communication Solutions
      text: Queues, paging, door phones and calls placed straight from your own software.
      detail: When the standard features stop short, we build on SIP and the platform’s API. A caller’s record can open as the phone rings, or a customer can call from your website over WebRTC. Every integration has a fallback, so calls still connect if it fails.
      deliverables:
        - Menus and queues built around how your team works
        - Caller lookup and click-to-call in your CRM
        - Paging, intercom and door entry connected by SIP
        - Source code and documentation for each integration
exhibit:
  heading: Follow the marking, hop by hop.
  lead: A priority queue helps only the packets that are still marked when they reach it. We capture the same call at two points and compare.
  terminal:
    caption: A sample check of one RTP stream, at the phone and at the router
    lines: |-
      $ tshark -r phone.pcap -c 3 -T fields -e ip.dsfield.dscp
      46
      46
      46

      $ tshark -r router.pcap -c 3 -T fields -e ip.dsfield.dscp
      «0»
      «0»
      «0»
    note:
      title: The mark is lost on the way
      text: The phone sends DSCP 46, Expedited Forwarding, but the router receives 0. A switch between them is resetting it, so speech waits behind file uploads. The fix is to trust the phone’s marking at its access port.
course: voip-course
reasons:
  heading: Why Choose Us
  items:
    - icon: gauge
      title: The network is tested first
      text: We run simulated calls across your links at the busiest hour before any phone is ordered.
    - icon: hash
      title: Your numbers come with you
      text: Porting details are checked against the carrier’s records, and old lines stay until the port is done.
    - icon: phone-forwarded
      title: Calls have somewhere to go
      text: If a site or trunk fails, incoming calls move to a second trunk or to mobile phones.
    - icon: audio-waveform
      title: We read the trace
      text: SIP messages and RTP statistics show whether the fault lies with the phone, the network or the carrier.
    - icon: users
      title: Reception gets a rehearsal
      text: The people who answer most calls practice transfers and queues before the numbers move.
related:
  - network-design
  - help-desk
  - wireless
closing:
  heading: Tell us how your calls should flow.
  lead: Start with the number of people, sites and meeting rooms, and the date your current phone contract ends.
topic: VoIP & Video
topicId: voip-&-video
path: /solutions/voip&vedio
shortPath: /solutions/voip
