order: 9
name: On-Site Services
summary: Engineers at your rack or desk
description: Field engineers for on-site troubleshooting, installation, smart hands, office moves and maintenance, with a written report after each visit.
icon: truck
hero:
  heading: Onsite Services
  lead: Some faults cannot be fixed over a VPN. We send an engineer who has read the ticket and packed for it, and who stays until the fix has been tested.
  picture:
    scene: field-service
  action: Request a Visit
facts:
  - label: Visits
    value: One-time, scheduled or on call
  - label: Sites
    value: Offices, warehouses, colocation
  - label: In the kit
    value: Console, testers, optics, cords
  - label: Afterward
    value: A report with photos and serials
group: services
offers:
  layout: modal
  heading: For work that needs a pair of hands.
  lead: Book a single visit or a regular day. We can lead the job or follow your engineer’s instructions.
  items:
    - icon: stethoscope
      title: On-Site Troubleshooting
      text: Dead links, failed hardware and faults that only show up in the building.
      detail: We work upward from power and cable, changing one thing at a time. Logs and counters are saved before any restart, because a reboot erases the evidence. For a fault that comes and goes, we leave a capture running to catch it the next time.
      deliverables:
        - The cause, with the readings that show it
        - A repair, or a workaround and a plan for one
        - A test with the person who reported the fault
        - Failed parts recorded and returned under warranty
    - icon: package-open
      title: Installation & Rollouts
      text: Switches, servers and workstations staged in advance and installed the same way at every site.
      detail: Equipment is unpacked, updated and configured on the bench, so a dead unit is found before it travels. We check rack depth, outlets and circuit readiness ahead of the visit. The first site sets the checklist, and every later site follows it.
      deliverables:
        - A readiness check for each site
        - Devices staged, asset-tagged and installed
        - A completed test sheet with photos
        - Serial numbers entered in your inventory
    - icon: hand
      title: Smart Hands
      text: Our engineer at the rack, following yours on the phone or over a shared console.
      detail: We swap drives, move cables and connect a console over cellular when the site’s own link is down. Before pulling anything, we read back the rack position, serial number and port, and light the locator LED. Nothing outside your instructions is touched.
      deliverables:
        - A method agreed in writing before the visit
        - Supervised console access for your engineer
        - Photos before and after each step
        - An escort for carrier and vendor technicians
    - icon: truck
      title: Office Moves & Changes
      text: Desks, phones and racks disconnected in one place and working in the next.
      detail: The new circuit is tested before the old office is packed. We verify backups, shut systems down in dependency order and note anything tied to your public IP address, such as VPN peers and partner allowlists. An engineer is there on the first morning.
      deliverables:
        - A move plan with shutdown and startup order
        - Each device and cable tagged for its destination
        - Network, phone and printing tested at each desk
        - Retired drives erased, with a record for each
    - icon: calendar-check
      title: Preventive Maintenance
      text: Regular visits to catch the dust, heat and tired batteries that monitoring misses.
      detail: A dashboard cannot see boxes stacked against an air intake or both power supplies plugged into one strip. We inspect each closet, test UPS runtime, clean filters and compare readings with the last visit, so slow decline shows up as a trend.
      deliverables:
        - An inspection checklist for every closet
        - UPS battery age and runtime results
        - A count of the spares held on site
        - A list of parts to replace before the next visit
exhibit:
  heading: The link was up. One pair was not.
  lead: A desk that connects at a tenth of its usual speed looks like a software problem from afar. At the outlet, two commands tell a different story.
  terminal:
    caption: A sample diagnosis from a field tester at a slow desk
    lines: |-
      $ sudo ethtool eth0 | grep -E 'Speed|Duplex'
              Speed: «100Mb/s»
              Duplex: Full

      $ sudo ethtool --cable-test eth0
      Cable test started for device eth0.
      Cable test completed for device eth0.
      Pair A code OK
      Pair B code OK
      Pair C code «Open Circuit»
      Pair D code OK
      Pair C, fault length: «31.20m»
    note:
      title: Gigabit needs all four pairs
      text: 100 Mbps needs only two, so the link fell back and stayed up. Pair C, on pins 4 and 5, is open about 31 m away. That is the length of this run, so we go straight to the patch panel and terminate it again.
course: network-course
reasons:
  heading: Why Choose Us
  items:
    - icon: phone-call
      title: Remote checks come first
      text: We narrow the fault down before traveling, so the right part is in the bag.
    - icon: id-card
      title: You know who is coming
      text: You get the engineer’s name in advance, and we follow your access and safety rules.
    - icon: headset
      title: Backed by the whole team
      text: The engineer on site can bring a routing, voice or server specialist onto the call.
    - icon: camera
      title: Each visit helps the next
      text: Photos, port maps and access notes go into your site file, so nobody starts from nothing.
related:
  - help-desk
  - cabling
  - managed-it
closing:
  heading: Tell us where, and what you see.
  lead: Give us the address, the equipment and the hours we can get in. If the site is down now, call us.
topic: On-Site
path: /onsideField-services
