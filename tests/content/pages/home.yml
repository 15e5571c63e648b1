name: Sample home
summary: Sample summary of Sample home
hero:
  heading: Sample home
  lead: Sample lead under Sample home.
slides:
  - name: Photo
    heading: A slide with a photograph
    picture:
      photo: /media/sample.jpg
      alt: A sample landscape
    service: data-center
  - name: Drawing
    heading: A slide with a drawing
    picture:
      scene: cloud
    action: Read on
    link: /articles
about:
  heading: About {company}
  steps:
    - title: Sample step
      sheet:
        caption: Sample sheet
        rows:
          - label: 22:00
            value: No
            up: true
  more: Learn more
trainings:
  heading: Corporate Trainings
closing:
  heading: Sample closing
  lead: Sample lead.
