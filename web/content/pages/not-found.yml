name: Page not found
summary: There is no page at this address.
hero:
  heading: No route to this page.
  lead: The address may be mistyped, or the page may have moved. Everything else is up.
  picture:
    scene: cabling
