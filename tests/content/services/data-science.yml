name: Data Science
summary: Sample summary of Data Science
hero:
  heading: Data Science
  lead: Sample lead under Data Science.
group: software
platforms:
  heading: Sample platforms
  categories:
    - title: Sample row
      items:
        - name: MySQL
          logo: logos:mysql
        - name: Sample Tool
path: /dataSince
