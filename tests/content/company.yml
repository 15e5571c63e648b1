name: Linklight
url: https://linklight.example
phone: +1 202 555 0142
email: hello@linklight.example
logo: /media/logo.svg
brandColor: '#c2185b'
locale: en-US
currency: USD
timeZone: America/New_York
offices:
  - street: 100 Example Avenue
    city: Washington
    region: DC
    postcode: '02134'
    hours: Monday to Friday
    map:
      latitude: 38.9026
      longitude: -77.0337
  - name: Sample depot
    street: 2 Sample Road
    city: Sampleton
    phone: +1 202 555 0143
social:
  - network: WhatsApp
  - network: X
    url: https://x.example/sample
    inFooter: true
companyNumber: '00000001'
topics:
  - label: Jobs
    id: careers
