order: 8
name: Structure Cabling
summary: Copper, fiber, racks and test results
description: Structured cabling in Cat6A and fiber, with racks, pathways and labels done to TIA standards and a test result for every installed link.
icon: cable
hero:
  heading: Advanced Cabling & Infrastructure
  lead: Cable stays in the walls through several generations of switches. We install it for the equipment you will buy next, label both ends and test every link.
  picture:
    scene: cabling
  action: Request a Walkthrough
facts:
  - label: Copper
    value: Cat6A, 10 Gbps to 100 m
  - label: Fiber
    value: OM4 multimode, OS2 single-mode
  - label: Standards
    value: TIA-568, 569, 606 and 607
  - label: Testing
    value: Every link, results included
group: services
offers:
  layout: modal
  heading: Everything from outlet to rack.
  lead: For a new floor, a link between buildings or a closet that nobody dares to touch.
  items:
    - icon: ethernet-port
      title: Copper Cabling
      text: Cat6A to desks, access points and cameras, ready for 10 Gbps and high-power PoE.
      detail: A 100 m channel allows 90 m of fixed cable and 10 m of cords, so closet positions come first. We keep pairs twisted right up to the jack, respect the bend radius and limit bundle sizes, because cables carrying PoE warm each other and lose more signal.
      deliverables:
        - An outlet plan with a length for every run
        - Solid copper cable, rated for the space it crosses
        - Jacks and panels terminated to one wiring scheme
        - Service loops at access points and cameras
    - icon: cable
      title: Fiber Backbones
      text: Multimode and single-mode between floors and buildings, spliced and measured.
      detail: OM4 carries 10GBASE-SR for 400 m, but 100GBASE-SR4 for only 100 m, so we choose fiber for the next speed as well as this one. Between buildings we use all-dielectric single-mode, which gives surges no path. Spare strands go in with the first pull.
      deliverables:
        - A route drawing and strand allocation
        - Fusion-spliced terminations in labeled enclosures
        - A loss budget for each link
        - Polarity checked from end to end
    - icon: server
      title: Racks & Pathways
      text: Closets, trays and conduit with space for the cables you have not needed yet.
      detail: We size trays and sleeves for growth, keep data away from power runs and support cable from the structure, never the ceiling grid. Racks are anchored and bonded to the grounding busbar, and every opening in a fire-rated wall is sealed to its rating.
      deliverables:
        - Room layouts and rack elevations
        - Tray and conduit routes with fill calculations
        - Bonding for racks, trays and shielded panels
        - A photo record of each firestopped opening
    - icon: clipboard-check
      title: Testing & Certification
      text: A measured pass for every link, beyond a check that the wires are in order.
      detail: A link light proves very little. We test copper for insertion loss, crosstalk and return loss across its full frequency range, and fiber with a light source and power meter. An OTDR then locates any bad splice. Marginal links are redone and tested again.
      deliverables:
        - A permanent link report for every copper run
        - Fiber loss results at both wavelengths
        - End-face inspection images for fiber connectors
        - Native tester files along with the PDF reports
    - icon: tags
      title: Cleanup & Labeling
      text: Tangled closets traced, repatched and documented, one planned window at a time.
      detail: Before unplugging anything, we record each port’s VLAN and the devices seen on it. Cords are replaced with the right lengths, abandoned cable comes out and both ends get a printed label. Afterward we check that every device is back where it was.
      deliverables:
        - A map from wall outlet to panel to switch port
        - Printed labels following TIA-606
        - Before and after photos of every rack
        - A patching guide to keep the closet in order
exhibit:
  heading: Every strand gets a number.
  lead: We work out how much light a link may lose, then measure how much it does. A strand over the limit is fixed before handover, even if it passes traffic today.
  table:
    caption: A sample loss report for a 200 m OM4 backbone at 850 nm
    columns:
      - Strand
      - Measured
      - Limit
      - Margin
      - Result
    rows:
      - 1 Blue | 0.92 dB | 2.10 dB | +1.18 dB | (good) Pass
      - 2 Orange | 0.88 dB | 2.10 dB | +1.22 dB | (good) Pass
      - 3 Green | 2.64 dB | 2.10 dB | −0.54 dB | (warn) Fail
      - 3 Green, cleaned | 0.95 dB | 2.10 dB | +1.15 dB | (good) Pass
      - 4 Brown | 1.01 dB | 2.10 dB | +1.09 dB | (good) Pass
    note: The limit is 0.2 km of fiber at 3.0 dB/km plus two connections at 0.75 dB each. Strand 3 had dust on its end face, which is why we inspect before we reach for the splicer.
course: data-center-course
reasons:
  heading: Why Choose Us
  items:
    - icon: list-checks
      title: Every link is tested
      text: We do not test a few and assume the rest. Each outlet has its own result, filed under its label.
    - icon: network
      title: Planned by network engineers
      text: We know what will be plugged in, so outlets land where the access points and cameras need them.
    - icon: hard-hat
      title: Used to occupied buildings
      text: Drilling is scheduled around your hours, and the ceiling is closed at the end of each shift.
    - icon: map
      title: Records you can work from
      text: The label on the wall matches the panel, the drawing and the test report.
related:
  - data-center
  - wireless
  - on-site
closing:
  heading: Count the outlets. We will do the rest.
  lead: A rough number, the floors involved and your move-in date are enough to plan a walkthrough.
topic: Cabling
path: /advanced-structured
