home: Home
about: About
solutions:
  name: Our Solutions
services:
  name: Services
  action: All services
software:
  name: Software & Data
network:
  name: Network & Security
training:
  name: Training
  prompt: Sample line.
  action: All courses
callToAction: Talk to an engineer
