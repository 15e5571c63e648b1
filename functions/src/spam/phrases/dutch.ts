import type { Phrasebook } from "./phrasebook";

export const dutch: Phrasebook = {
  offer: `
    (wij|we|ik) (bieden|bied|leveren|verkopen), (bieden|leveren) (wij|we)
    (wij|we|ik) (helpen|help) … (u|je|bedrijven|ondernemers), (wij|we|ik) (kunnen|kan) (u|uw|je|jouw)
    gespecialiseerd in, onze … (prijzen|tarieven|diensten|experts|ontwikkelaars|tool|pakketten)
    (ons|een) … (marketingbureau|seo bureau), te koop
    (wij|we|ik) (plannen|bouwen|maken|maak|zorgen|regelen|verzorgen|ontwikkelen|nemen) … voor
    voor … (bedrijven|ondernemers|mkb), namens een`,
  promise: `
    (uw|je|jouw|jullie) … (omzet|vindbaarheid|concurrent*|zichtbaarheid|ranking|positie)
    meer … (klanten|bezoekers|omzet|leads|aanvragen|verkeer), (hoger|bovenaan) in google, eerste pagina
    (verhoog|verdubbel|verbeter|bespaar) (uw|je|tot)
    (uw|je|jullie) (website|site) … (niet|verouderd|fouten|traag|slecht), voor (uw|jouw) bedrijf
    zodat (u|je|jullie), (bedrijven|ondernemers) zoals, afspraken met beslissers, bespa(ar|art|ren)
    (uw|je|jouw|jullie) (klanten|doelgroep|merk|energie*)`,
  opener: `
    kwam … (uw|je|jullie) (website|site), (viel|valt) (me|mij) op
    (beste|geachte) (ondernemer|klant|vriend|eigenaar|gebruiker), wist (u|je) dat, (een |)kwartiertje
    # minuten, kennismak*, mooi om te zien, ik zag (dat|jullie|uw|je), samenwerk*, volgende week`,
  aboutYou: `(uw|jouw|jullie) *`,
  prompt: `
    (heeft u|hebt u|heb je|bij) interesse, (bent u|ben je) geïnteresseerd, (mag|zal) ik (u|je|een)
    klik (hier|op), (bestel|koop|registreer|speel|start|meld je) (nu|vandaag)
    (kort|vrijblijvend) (gesprek|belletje|kennismaking*), (antwoord|reageer) met, (deze|onderstaande) link
    (sta je|staat u|staan jullie) open, (is|lijkt) (dit|dat) … (interessant|iets)
    (log|meld) (direct|nu|hier) (in|aan), vraag … aan, bekijk (onze|mijn|hier), (. interesse .|benieuwd)
    zal ik … voor (u|je|jullie)`,
  optOut: `afmelden (kan|via), uitschrijven, geen … (mails|berichten) meer`,
  wares: `
    zoekmachineoptimalisatie, linkbuilding, gastblog*, *lening, leningen, gokken, zonnepanelen, loterij
    erfenis, volgers, energiecontract, beleggen, marketing, advertenties, reviews`,
  hype: `
    vrijblijvende*, gegarandeerd*, # % korting, alleen (vandaag|deze week), tijdelijke* (actie|aanbieding)
    scherpe (prijzen|tarieven), binnen (24|48) uur, gefeliciteerd, # %, korting, aanbieding, voordelig*
    vanaf ($|#), no cure no pay, exclusie*, ($ #|# euro) per maand, automatisch, aanbod
    nog (één|een paar|#) plek*`,
  lure: `
    gratis spins, welkomstbonus, zonder recept, discrete* (verzending|levering)
    (hete|eenzame|geile) (vrouwen|singles), volgers kopen`,
  windfall: `
    (u heeft|u hebt|je hebt|u bent|je bent) … (gewonnen|geselecteerd), overleden (cliënt|klant|echtgenoot)
    dezelfde achternaam, # miljoen (euro|dollar), zonder bkr, passief inkomen, verdien (tot |)($|#)
    # % rendement, (claim|ontvang) (uw|je) prijs`,
  threat: `
    (uw|je) … (account|rekening|mailbox|domein*|wachtwoord|*pas) … … (geblokkeerd|verloopt|verlopen|opgeschort|verwijderd|vol)
    (bevestig|verifieer) … (uw|je), laatste (waarschuwing|herinnering|aanmaning), (uw|je) pakket
    (uw|je) … gehackt, (boete|blokkade|blokkering|afsluiting|uitschrijving) … … te voorkomen
    (uw|je) *gegevens … (verouderd|bijwerken|bevestigen|verifiëren), gegevens bijwerken`,
  request: `
    (wij|we|ik) (zoeken|zoek|willen graag|wil graag een), (wij|we|ik) (hebben|heb) … nodig
    (kunnen jullie|kunt u) (ons|mij|dit|een|helpen), (bieden|doen|leveren) jullie, wat (kost|zijn de kosten)
    een offerte, (ons|onze) … (kantoor|netwerk|server|medewerkers|praktijk|pand|wifi), cursus, sollicit*
    (wij|we) willen, kan (dat|iemand), graag een (voorstel|prijs|bevestiging)
    graag een … (gesprek|afspraak|offerte), hebben jullie, (bijgaand|bijlage) … factuur, factuur (nr|#)`,
  concern: `
    (ons|onze) eigen, mijn (laptop|computer|mail|zoon|werkgever), netwerk, bekabeling, storing, werkt … niet
    sinds (gisteren|vanochtend), voor ons, werkplek*, traag, (uw|jullie) (offerte|voorstel)`,
  report: `
    is (dit|deze|het) … (echt|oplichting|phishing|nep|betrouwbaar)
    (kregen|kreeg|ontvingen|ontving|krijgen) … (deze|dit|onderstaande|een mail|mails)
    (deze|onderstaande) (mail|e mail) … (ontvangen|gekregen), phishingmail*, oplichting, nepmail*
    (geklikt|aangeklikt)`,
};
