order: 5
name: Privacy
summary: What the {company} contact form stores, why, who reads it and how to have it erased. The site sets no cookies for visitors and runs no trackers.
menu: footer
hero:
  heading: Privacy
  lead: We keep what you send through the contact form, so that we can answer it. Visitors get no cookies and no trackers.
clauses:
  - heading: Who is responsible
    paragraphs:
      - '{company} is the controller of what is described here. You can reach us at {email} or on {phone}.'
      - '{address}'
      - '{registration}'
  - heading: What the form stores
    paragraphs:
      - Your name, company, e-mail address and message, and your phone number, topic and files if you give them. If you request places on a course, also its date and place and the number of people.
      - Our replies, the mails that you send us with their attachments and the addresses copied in, and our notes of a call are kept with them. So is our record of who dealt with your enquiry and how it ended.
      - With them we store the page of this site that you came from, the outside site that sent you here, and any campaign (utm) parameters in the link you followed. That tells us what you were reading about, and which of our pages are useful.
  - heading: Who reads it
    paragraphs:
      - Our staff are told of a new message by e-mail, and read it in an inbox that only they can open.
      - The site and its messages are hosted on Google Firebase, which handles each request as any web host does. Mails to and from you pass through our mail provider.
  - heading: What stays in your browser
    paragraphs:
      - While you write, a draft stays in your tab's own session storage, so that a reload does not lose it. The same storage remembers how you arrived and how far down each page you were. It goes when you close the tab.
      - Cookies are set only for staff who log in.
  - heading: Your IP address
    paragraphs:
      - To stop floods of messages we count how many come from each address. The address is kept only as a keyed hash, for a short time, and is not stored with your message.
  - heading: Other sites
    paragraphs:
      - Our fonts, pictures and scripts all come from this site. The map on the Locations page loads from OpenStreetMap only when you ask for it. Links to WhatsApp and social networks lead to services with policies of their own.
  - heading: Why, and for how long
    paragraphs:
      - We use these details to answer you and to prepare any work or course that you ask about, and keep them for as long as that needs. What we discard or mark as spam is erased 30 days later.
  - heading: Seeing it, or having it erased
    paragraphs:
      - You can ask for a copy of what we hold about you, have it corrected, object to our keeping it, or complain to your data protection authority.
      - Write to {email} from the address you used, or quote the reference you were shown, and we will erase the message with its files, the mails about it and our notes.
path: /privacy
