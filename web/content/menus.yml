home: Home
about: About
solutions:
  name: Our Solutions
  footerName: Solutions
  lead: Systems that we design, build, test and hand over.
  prompt: Not sure which one you need?
  action: Describe the problem
services:
  name: Services
  lead: Engineers for a day, a project or every night of the year.
  prompt: Also software, data and security.
  action: All services
software:
  name: Software & Data
  lead: Applications, the databases under them and the decisions around them.
network:
  name: Network & Security
  lead: Keeping what you already run healthy, patched and hard to get into.
training:
  name: Training
  prompt: Taught in person, in a lab.
  action: All courses
callToAction: Talk to an engineer
blurb: IT, network solutions and training. We design it, install it, run it and teach your team how it works.
firstYear: '2025'
