name: IT, Network Solutions and Training
summary: '{company} designs, builds and runs business networks, cloud, voice and data centers, with a 24/7 help desk and classroom training for your team.'
hero:
  heading: '{company}: IT, network solutions and training'
slides:
  - name: SD-WAN
    topic: SDN and SD-WAN networks
    highlight: Expert
    heading: SD-WAN, tested with the plug pulled.
    subheading: We design the underlay, write the path policy, then drop your primary circuit before go-live. You see it fail over before you depend on it.
    picture:
      scene: sd-wan
    action: Network design
    service: network-design
  - name: VoIP
    topic: VoIP communication
    highlight: Learn
    heading: what makes every call sound clear.
    subheading: Latency, jitter and loss decide call quality. We measure all three, mark the traffic end to end and show your team how to read a SIP trace.
    picture:
      scene: voip
    action: VoIP design
    service: voip-video
  - name: Cloud
    topic: Cloud administration and migration
    highlight: Innovate
    heading: on a cloud you can rebuild.
    subheading: Accounts, networks and permissions are written as code. Workloads move in waves, and each wave has a tested way back to where it came from.
    picture:
      scene: cloud
    action: Cloud services
    service: cloud-computing
  - name: Cybersecurity
    topic: Cybersecurity
    highlight: Innovate
    heading: on a network with fewer ways in.
    subheading: We segment the network, tighten identity and test it from the outside. You get findings you can reproduce, and a retest once the fixes are in.
    picture:
      scene: security
    action: Cybersecurity
    service: cybersecurity
  - name: Data centers
    topic: Next-generation data centers
    highlight: Accelerate
    heading: on a fabric with room to grow.
    subheading: Leaf-spine networks that grow one switch at a time, A and B power to every rack, and a capacity plan that says when the next one is due.
    picture:
      scene: data-center
    action: Data centers
    service: data-center
  - name: Cabling
    topic: Structured cabling
    highlight: Optimize
    heading: every link, from the patch panel up.
    subheading: Cat6A and fiber, dressed, labeled at both ends and handed over with as-built drawings and a test result for every permanent link.
    picture:
      scene: cabling
    action: Cabling
    service: cabling
about:
  eyebrow: About {company}
  heading: One team, from site survey to the 3 a.m. call.
  lead: We design your network, build it, run it and teach your people how it works. Each step leaves something in writing, and it is yours.
  steps:
    - title: Design
      text: Survey first. Then the topology, addressing and bill of materials.
      sheet:
        icon: table-2
        caption: Sample address plan
        rows:
          - label: vlan 10 staff
            value: 10.20.10.0/24
          - label: vlan 20 voice
            value: 10.20.20.0/24
          - label: vlan 99 mgmt
            value: 10.20.99.0/27
    - title: Build
      text: Staged on the bench, cut over in an agreed window, with a way back.
      sheet:
        icon: list-checks
        caption: Sample cutover plan
        rows:
          - label: 22:00
            value: back up configs
          - label: 22:15
            value: move uplinks
          - label: 22:45
            value: go or roll back
    - title: Run
      text: Monitoring, patching and a 24/7 help desk with your diagrams open.
      sheet:
        icon: activity
        caption: Sample link report
        rows:
          - label: wan1 fiber
            value: active
            up: true
          - label: wan2 cable
            value: active
            up: true
          - label: wan3 lte
            value: standby
    - title: Teach
      text: Classroom courses, so your own team can make the next change.
      sheet:
        icon: flask-conical
        caption: Sample lab sheet
        rows:
          - label: symptom
            value: OSPF in ExStart
          - label: check
            value: show interfaces
          - label: cause
            value: MTU mismatch
  more: Learn More About Us
trainings:
  heading: Corporate Trainings
  lead: Courses taught in person. Your team configures it, breaks it and fixes it in a lab before they touch production.
closing:
  heading: Tell us what needs to stay up.
  lead: Send a symptom, a site count or a deadline. An engineer reads it and replies with the questions that matter.
