order: 4
name: Our Social Media
summary: '{Accounts} places to find us'
description: Message {company} on WhatsApp, or follow our course dates and notes from the field on {networks}.
icon: share-2
menu: about
hero:
  heading: Our Social Media
  lead: Course dates, notes from the field and the occasional very tidy rack. Follow along wherever you already read.
  picture:
    scene: mobile
shows:
  - social
closing:
  heading: Something down? Do not post it.
  lead: Call, or write through the form. Keep addresses, configs and passwords out of social messages.
path: /socialmedia
