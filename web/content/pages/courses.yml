name: Corporate Trainings
summary: Classroom courses in networking, cloud, wireless, cybersecurity, VoIP, data centers and software development, with a hands-on lab in every topic.
hero:
  heading: Corporate Trainings
  lead: The safest place to meet a routing loop is a lab. Our courses are taught in person, by engineers who do the same work on site.
  picture:
    scene: classroom
facts:
  - label: Format
    value: In person, in a classroom lab
  - label: For
    value: Teams and individuals
  - label: Method
    value: Build it, break it, fix it
  - label: Dates
    value: Arranged when you write
list:
  heading: Choose a course.
  lead: Each page shows the roadmap, what you should know beforehand and one exercise from the lab. Try the exercise to judge the level.
advice:
  heading: Not sure where to start?
  lead: Start with networks. Cloud, wireless, voice and security all assume that you can read a routing table and a packet capture. If your team already can, tell us what they run and we will suggest an order.
  action: Ask which course fits
datesLead: You pay nothing until we have confirmed your places.
privateCourses: We also teach at your office.
closing:
  heading: Bring your team, or come alone.
  lead: Tell us who is coming and what they look after. We will reply with dates and an outline.
