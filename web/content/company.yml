name: Linklight
url: https://linklight.example
phone: +1 202 555 0142
email: hello@linklight.example
logo: /media/logo.svg
brandColor: '#5cc8ff'
locale: en-US
currency: USD
timeZone: America/New_York
offices:
  - street: 100 Example Avenue
    city: Washington
    region: DC
    country: US
    map:
      latitude: 38.9026
      longitude: -77.0337
social:
  - network: WhatsApp
    description: Ask a quick question, or send a photo of the rack or the error on the screen.
  - network: Telegram
    url: https://telegram.example/linklight
    description: Course dates, and short notes on vendor advisories that deserve a patch window.
  - network: X
    url: https://x.example/linklight
    description: One useful command at a time, and what we are reading about routing and outages.
    inFooter: true
  - network: Facebook
    url: https://facebook.example/linklight
    description: News from the classroom, and answers for people choosing their first course.
    inFooter: true
  - network: LinkedIn
    url: https://linkedin.example/company/linklight
    description: Longer write-ups on design decisions, for the people who have to approve them.
    inFooter: true
  - network: Instagram
    url: https://instagram.example/linklight
    description: Racks before and after, lab benches, and cabling that is worth a photograph.
