import type { Phrasebook } from "./phrasebook";

export const german: Phrasebook = {
  offer: `
    (wir bieten|bieten wir|ich biete|biete ich|wir liefern|wir verkaufen|wir kaufen|wir vermitteln)
    (wir|ich) (helfen|helfe|unterstützen|unterstütze) … (ihnen|sie|unternehmen|firmen|dir)
    (sind|bin) … spezialisiert
    (wir|ich) (bringen|bringe|erstellen|erstelle|optimieren|übernehmen|gestalten) … (sie|ihre*)
    unsere … (agentur|experten|entwickler|preise|leistungen|lösung|plattform|referenzen|pakete)
    unser … (katalog|tool|angebot|portfolio)
    (wir sind|ich bin|als) … (*agentur|hersteller|freelancer*|freiberuf*|großhändler)
    ihnen … (anbieten|vorstellen), zum verkauf
    (wir|ich) (entwickeln|entwickle|bauen|produzieren|finden|sorgen|verhelfen|gewinnen|schreiben|betreuen|unterstützen|helfen|helfe)
    (erstellen|übernehmen|liefern|vermitteln|zeigen) wir
    unser* … (*assistent|software|team|system|service|produkte) (nimmt|hilft|übernimmt|bietet|kann|findet)
    im auftrag (eines|einer), vertrauen (uns|bereits), (senden|schicken|zeigen) wir ihnen
    wir (erstellen|gestalten|optimieren|programmieren), (wir|ich) … für sie
    unsere kunden (sparen|gewinnen|erzielen|berichten), unser paket, zu ihnen passen`,
  promise: `
    ihre* … (umsatz|ranking*|sichtbarkeit|reichweite|konkurren*|wettbewerber|mitbewerber|traffic|online präsenz)
    (steigern|verdoppeln|erhöhen|verbessern|senken|sparen) sie
    mehr … (kunden|*kunden|anfragen|umsatz|besucher|leads|sichtbarkeit|reichweite|bewertungen|aufträge)
    (seite|platz) (1|eins), erste* seite (bei|von), ganz (oben|nach oben)
    ihre (web*|seite|homepage) … (nicht|kaum|veraltet|fehler|potenzial|langsam)
    (fehler|mängel|schwachstellen) auf ihrer, für ihr unternehmen, unternehmen wie ihre*
    qualifizierte (leads|termine|anfragen), neukunden*, (spart|bringt|verschafft) ihnen
    wie (ihrem|ihres|ihre|ihren), damit sie sich, ihre* (*kosten|social media|google profil|bewertungen)
    (verkauf|nachfolge*) … (ihres|für sie), # … (anfragen|termine|kunden|bewerber) (pro|im) (monat|woche)
    ihre* (kunden|anrufe|marke|zielgruppe|mitarbeiter|firma … wert), (zu viel|zuviel) für`,
  opener: `
    auf ihre* … (gestoßen|aufmerksam), (mir ist|ist mir) aufgefallen
    ihre (web*|seite|homepage) … (angesehen|angeschaut|analysiert|geprüft)
    (lieber|sehr geehrter) (freund|kunde|nutzer|*inhaber|*betreiber|geschäftsführer), wussten sie
    kurze frage, # minuten, vertraulich*, (an die|sehr geehrte) geschäftsführung, ich melde mich
    (kurz |)nachfassen, kennenlernen, für ihre (firma|website|webseite)
    (zusammenarbeit|kooperation|partnerschaft), nächste woche, (inhaber|entscheider)*
    wollte ihren preis`,
  aboutYou: `(ihre*|ihr|dein*) *`,
  prompt: `
    (haben sie|hätten sie|bei|besteht) interesse, sind sie interessiert
    (darf|soll|kann|dürfen) (ich|wir) ihnen, antworten sie … (ja|einfach)
    (kurzes|kurzen|unverbindliches|# minütiges) (gespräch|telefonat|austausch|call|erstgespräch)
    (klicken sie|hier klicken)
    (jetzt|hier) … (bestellen|kaufen|anmelden|registrieren|sichern|buchen|testen|starten|spielen|beantragen)
    (sichern|buchen|besuchen|bestellen) sie (sich|jetzt|unser*), (folgenden|diesen|dem) link
    (schreib*|kontaktieren) … (whatsapp|telegram), (wäre|ist|klingt) das … (interessant|spannend)
    für sie (interessant|in frage), (gerne?|ich) (sende|schicke|zeige) (ich |)ihnen
    (mehr|weitere) (infos?|informationen) (unter|hier), termin (buchen|sichern), erstgespräch
    (. interesse .|interessiert .), wann passt, (senden|schicken) sie … (zurück|uns)
    (darf|soll) ich … (senden|schicken|zusenden|anrufen)`,
  optOut: `
    (zum|hier) abmelden, keine weiteren (e mails|mails|nachrichten), abbestellen, austragen
    antworten sie mit (stop*|nein)`,
  wares: `
    suchmaschinenoptimierung, gastbeitr*, gastartikel, linkaufbau, webdesign, leadgenerierung
    firmenadressen, *kredit, kredite, darlehen, krypto*, sportwetten, potenzmittel, erklärvideo*
    google bewertungen, kaltakquise, nearshor*, lotterie, erbschaft, ki, recruiting, social media
    photovoltaik, fördermittel, webinar, unternehmensbewertung, leads, käufers?
    (branchen|firmen|premium)eintrag, marketing, werbung, versicherung*, strom*, bewertungen, vertrieb*`,
  hype: `
    kostenlose*, kostenfrei*, gratis, unverbindliche*, garantiert*, # % (rabatt|günstiger)
    nur (heute|für kurze zeit|diese woche|noch #), sonderangebot, exklusive*, (ab|nur) # ($|euro)
    unschlagbar*, ohne risiko, (innerhalb von|binnen|in) (24|48) stunden, herzlichen glückwunsch, # %
    rund um die uhr, günstig*, rabatt*, gutschein*, aktion, *preise, maßgeschneidert*, professionelle*
    erfolgreich*, in # tagen, sofort, bonus, hochwertig*, festpreis*, modern*
    (über|mehr als) # (kunden|unternehmen|betriebe|firmen), # $ (monatlich|pro monat|im monat), premium*
    automatisch*, testen, sparen`,
  lure: `
    freispiele, (willkommens|einzahlungs)bonus, ohne (rezept|einzahlung), rezeptfrei
    diskrete* (versand|lieferung), (heiße|einsame|sexy) (frauen|singles|mädchen), meine … (fotos|bilder)
    # (kg|kilo) (abnehmen|in), follower kaufen`,
  windfall: `
    sie (haben|wurden) … (gewonnen|ausgewählt), ihr(en|) gewinn
    verstorbene* (mandant*|kunde*|*mann|klient*), (gleichen|selben|denselben|ihren) nachnamen
    # millionen (euro|dollar|us), spende (von|in höhe), geschäftsvorschlag, bearbeitungsgebühr
    ohne (schufa|bonitätsprüfung|sicherheiten), (kredit*|darlehen) … bis zu, verdienen sie
    passives einkommen, finanzielle freiheit, # % (rendite|gewinn|zins*)
    (garantierte|tägliche) (rendite|gewinne), # ($|euro) (pro|am) (tag|woche), (schnelles|leichtes) geld
    # ($|euro) … verdienen, von zu hause (aus |)(verdienen|arbeiten)`,
  threat: `
    ihr* … (*konto|postfach|passwort|domain|zugang|karte|eintrag) … … (gesperrt|deaktiviert|gelöscht|eingeschränkt|läuft|abgelaufen|voll)
    (bestätigen|verifizieren|aktualisieren) sie … ihr*, letzte (mahnung|warnung|erinnerung)
    (sperrung|löschung) zu (vermeiden|verhindern), ihr paket, zollgebühr*, ihr* … gehackt
    ihre (webcam|kamera|kontakte), (zahlen|überweisen) sie … (bitcoin|btc), sie haben # stunden
    (daten|*daten) … (aktualisieren|bestätigen), (erstattung|rückerstattung) … (erhalten|bereit)
    (melden|loggen) sie sich … (an|ein), andernfalls, sonst (wird|werden|müssen), binnen # tagen, abmahnung`,
  request: `
    (wir|ich) (brauchen|brauche|benötigen|benötige|suchen|suche), (brauchen|benötigen|suchen) wir
    bieten sie, (können|könnten) sie (uns|mir|das|bitte), was (kostet|kosten|würde)
    (um|uns|mir|gern|gerne) ein angebot, kostenvoranschlag, (ihre*|den|zum|am) … (*kurs|*schulung|techniker)
    unser* … (büro*|netzwerk|server*|wlan|firewall|praxis|kanzlei|mitarbeiter*|telefonanlage|standort*|lager*)
    bewerbung, lebenslauf, praktikum, rechnung (nr|#), (machen|haben|übernehmen) sie (so|auch|noch)
    wir (möchten|wollen|planen), bitte (um rückruf|machen sie|rufen sie), können wir, wie (viel|teuer)
    was kann ich, (hätten|hätte) gern, (anbei|anhang|beigefügt) … … rechnung
    ihre (bestellung|rechnung) (vom|nr|#), (rechnungsnummer|rechnungsbetrag), ihre rechnung`,
  concern: `
    unser* eigen*, mein* (rechner|laptop|notebook|outlook|chef|sohn|tochter|konto), wlan, netzwerk*, drucker
    rechner, verkabelung, *kurs, (geht|funktioniert|funktionieren|startet) … nicht, seit (gestern|heute|dem)
    leider, störung, für uns, internet*, *software (hängt|stürzt), # (mitarbeiter*|arbeitsplätze*|leute)
    langsam, ihre?m? angebot`,
  report: `
    ist (das|dies|die|diese|sie) … (echt|betrug|phishing|seriös|fake|gefährlich)
    ob (das|die|sie|es) … (echt|betrug|phishing|seriös)
    (diese|folgende|solche|eine) … (e mail*|mail*|nachricht*) … (erhalten|bekommen)
    (erhalten|bekommen) … (solche|folgende|ständig), was sollen wir tun, (phishing|spam|betrugs) ?mail*
    betrug*, phishing*, (kam|kommt|kommen) (diese*|folgende*|das hier), (geklickt|angeklickt)
    (da|dort|darin) steht`,
};
