name: Articles
summary: Notes from the engineers at {company} on networks, wireless, data centers and security, with the commands and the arithmetic.
hero:
  heading: Articles
  lead: Notes from our engineers on what broke, and what fixed it.
closing:
  heading: Seen something like this?
  lead: Tell us what happens, when, and what has been tried. We will tell you what we would measure next.
