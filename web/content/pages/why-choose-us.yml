order: 2
name: Why Choose Us
summary: 'What you get from {company} that you should ask of any IT provider: one owner for a fault, tested failover, and documentation that is yours to keep.'
menu: top
hero:
  heading: Why Choose Us
  lead: 'Every provider promises uptime. Judge us by things you can check: what we test in front of you, what we hand over and who picks up at night.'
  picture:
    scene: help-desk
pitch:
  heading: A slow call has five suspects. You should have one number to ring.
  paragraphs:
    - When a video call breaks up, the cause may be a kinked patch lead, a crowded Wi-Fi channel, a full uplink, a firewall inspecting what it should not, or the carrier. With a supplier for each, every one of them can show that their part is fine, and the ticket comes back to you.
    - We work on all of those layers, so we follow the packet until we find where it waits. If that turns out to be at the carrier, we open the case, send them the evidence and stay on it.
    - The engineers who design your system also support it, which is a strong reason to keep it simple. We choose open standards where they will do, specify what equipment must achieve before we name a brand, and tell you when what you already own is good enough.
shows:
  - testimonials
specialties:
  heading: '{Count} specialized services.'
  lead: They lean on each other, which is why we keep them under one roof. Start with any one.
  items:
    - network-design
    - cloud-computing
    - cybersecurity
    - data-center
    - voip-video
benefits:
  heading: '{Count} things to ask of any provider.'
  lead: Neither shows in a price comparison. Both decide how your worst day goes.
  items:
    - icon: headset
      title: Support that already knows your network
      text: The help desk is open 24/7 and has your diagrams, circuit IDs and recent changes on screen. The call starts at the symptom, with no tour of the building first.
      tags:
        - 24/7 help desk
        - On-site engineers
    - icon: key-round
      title: The freedom to leave
      text: Domains, licenses and cloud accounts are in your name from the first day. Configs, source and drawings come in formats that another engineer can open and edit.
      tags:
        - Your accounts
        - Your documentation
closing:
  heading: Try us on the fault nobody has solved.
  lead: Describe what happens, when, and what has been tried. We will tell you what we would measure next.
path: /whychooseus
