name: Corporate Trainings
summary: Sample summary of Corporate Trainings
hero:
  heading: Corporate Trainings
  lead: Sample lead under Corporate Trainings.
datesLead: Sample terms.
privateCourses: We also teach at your office.
