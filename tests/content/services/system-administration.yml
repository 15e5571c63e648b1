name: System Administration
summary: Sample summary of System Administration
hero:
  heading: System Administration
  lead: Sample lead under System Administration.
group: network
offers:
  layout: expandable
  heading: '{Count} sample offers'
  items:
    - title: Sample offer 1
      text: Sample text.
      detail: The detail of sample offer 1.
      deliverables:
        - Sample deliverable
    - title: Sample offer 2
      text: Sample text.
      detail: The detail of sample offer 2.
      deliverables:
        - Sample deliverable
path: /network/systemmonitoring
