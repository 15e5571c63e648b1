order: 1
name: Data Center Design
summary: Sample summary of Data Center Design
icon: server
hero:
  heading: Data Center Design
  lead: Sample lead under Data Center Design.
  picture:
    scene: data-center
facts:
  - label: Sample
    value: Fact
group: solutions
offers:
  layout: modal
  heading: '{Count} sample offers'
  items:
    - title: Sample offer 1
      text: Sample text.
      detail: The detail of sample offer 1. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone.
      deliverables:
        - Sample deliverable
    - title: Sample offer 2
      text: Sample text.
      detail: The detail of sample offer 2. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone.
      deliverables:
        - Sample deliverable
    - title: Sample offer 3
      text: Sample text.
      detail: The detail of sample offer 3. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone. It is long enough to need scrolling on a small phone.
      deliverables:
        - Sample deliverable
exhibit:
  heading: Sample diagram
  diagram:
    caption: Sample caption
    tiers:
      - label: Top
        nodes:
          - name: a
      - label: Bottom
        nodes:
          - name: b
            down: true
    links:
      - from: a
        to: b
        down: true
    legend:
      up: Up
      down: Down
course: cloud-course
related:
  - cabling
closing:
  heading: Sample closing
  lead: Sample lead.
topic: Data Center
path: /solutions/datacenter
