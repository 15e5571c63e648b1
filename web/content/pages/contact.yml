name: Contact Us
summary: Write to {company} about a project, a fault or a course. An engineer reads every message and replies by email.
hero:
  heading: Contact Us
  lead: Tell us what you are planning, or what has stopped working. An engineer reads every message and replies by email.
messageHint: Sites, users and deadlines help. Leave out passwords and keys.
otherWays:
  heading: Reach Us Out Via
  chat: Opens with a greeting filled in
  phone: Call if something is down now
  email: Best for diagrams and floor plans
request:
  lead: Tell us who is coming and what they run today. An instructor reads every request and replies by email.
  steps:
    - title: You get a reference
      text: It appears here as soon as you send.
    - title: We confirm your places
      text: Until then nothing is booked and nothing is due.
    - title: Joining notes follow
      text: The address, the hours and what to bring.
