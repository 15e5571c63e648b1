order: 1
name: About Us
summary: Our story, mission and vision
description: Why {company} keeps design, installation, support and training in one team, and the mission, vision and working habits that follow from it.
icon: building-2
menu: about
hero:
  heading: Discover Our Story
  lead: '{company} grew from one observation: outages live in the gaps between the people who design a system, those who install it and those who get the call. So we keep all three in one team, and teach what we learn.'
  picture:
    scene: field-service
purposes:
  - title: Our Mission
    statement: To build infrastructure that people can stop thinking about, and document it so well that any engineer could take it over.
    paragraphs:
      - 'A network is doing its job when nobody mentions it. That takes dull, careful work: measuring before we specify, staging before we install, and pulling the plug ourselves to see the standby take over.'
      - It also takes paper. A project is finished when the drawings match the room, the configs are in your repository and the passwords are in your vault. You should stay with us because you want to.
  - title: Our Vision
    statement: Every organization understands the systems it depends on, and has people of its own who can change them safely.
    paragraphs:
      - Too many businesses run on a rack that nobody dares to touch. Patches wait, small changes become projects, and the one person who knew how it worked has left.
      - We want that fear to be rare. So we explain each decision in plain words, work with your staff beside us, and teach in the classroom what we practice on site.
shows:
  - team
reasons:
  heading: How we work
  items:
    - icon: gauge
      title: Measure first
      text: A survey, a packet capture or a week of graphs comes before any recommendation.
    - icon: undo-2
      title: Keep a way back
      text: No change starts until its rollback is written and the old config is saved.
    - icon: file-text
      title: Write it down
      text: Drawings and runbooks change in the same ticket as the thing they describe.
    - icon: message-square-text
      title: Say what happened
      text: After an incident you get the timeline and the cause, also when it was ours.
closing:
  heading: Meet the people who would do the work.
  lead: The first conversation is with an engineer. Bring a diagram if you have one, and a problem if you do not.
path: /aboutus
