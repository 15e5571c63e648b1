import type { Phrasebook } from "./phrasebook";

export const italian: Phrasebook = {
  offer: `
    offriamo, offro, proponiamo, forniamo, vendiamo, (aiutiamo|aiuto) (le|aziende|imprese)
    (possiamo|posso) (aiutar(vi|la|ti)|portare), (siamo|sono) … (agenzia|specializzat*|produttor*|freelance)
    (propor|offrir|presentar)(vi|le|ti)
    nostr(o|a|i|e) … (servizi|prezzi|agenzia|catalogo|listino|esperti|sviluppatori|piattaforma|pacchetti)
    (portiamo|realizziamo) il (vostro|tuo|suo), in vendita
    (realizziamo|creiamo|sviluppiamo|gestiamo|verifichiamo|produciamo|ci occupiamo|mi occupo)
    miei (servizi|lavori), per conto di un, possiamo (inviare|offrire|creare|farvi|farle)`,
  promise: `
    (aument*|raddoppi*|miglior(a|are|ate)|increment*|far crescere|riduc*) (il|la|le|i) (vostr*|tu(o|a|e|oi)|su(o|a|e|oi))
    (vostr*|tu(o|a|oi)|su(o|a|oi)) (fatturato|visibilità|concorrenti|posizionamento|traffico)
    (più|nuovi) (clienti|vendite|visite|contatti), prima pagina
    (vostro|tuo|suo) sito … (non compare|non appare|non è|potrebbe|errori|lento)
    per la (vostra|tua|sua) (azienda|attività), contatti (qualificati|profilati)
    (sua|tua|vostra) (azienda|attività) … (potrebbe|può|merita), come la (vostra|tua|sua)
    risparmi(a|are|ate), (vostr*|tuoi|suoi|tuo|suo) (clienti|marchio|brand|business|bollett*)
    # % in (meno|più)`,
  opener: `
    (visitato|analizzato|visto|visitando) il (vostro|tuo|suo) sito, ho notato
    (gentile|caro|cara) (cliente|amico|amica|utente|titolare), (sapevi|sapevate) che, # minuti
    (la|vi|ti) contatto, (collaborazione|partnership), prossima settimana
    volevo sapere il tuo prezzo`,
  aboutYou: `(vostr*|tuo|tua|tuoi|suo|suoi) *`,
  prompt: `
    (vi|ti|le) (interessa|interesserebbe), se (siete|sei|è|fosse) interessat*
    posso (inviar|mandar)(vi|ti|le), rispond(i|a|ete) … (sì|questa)
    (breve (chiamata|call|telefonata)|(chiamata|call) di # minuti), clicc(a|hi|ate)
    (ordina|acquista|registrati|iscriviti|gioca|prenota|richiedi|scopri) (ora|subito|oggi|qui|di più)
    (seguente|questo) link, (scrivimi|contattami|contattaci) su, (scopri|prova|approfitta|scarica|visita il)
    (ci |)lasci* un recapito, (contattaci|scrivici|chiamaci), (ne parliamo|possiamo sentirci|fissiamo)
    posso (chiamar|mostrar|contattar)(la|vi|ti|le)`,
  optOut: `
    disiscri*, non ricevere (più|altre|ulteriori), non (desidera|vuoi|volete) (più |)ricevere
    cancellar(ti|si)`,
  wares: `
    posizionamento, prestit(o|i), finanziament(o|i), scommesse, recensioni, criptovalut*, investiment(o|i)
    lotteria, eredità, fondo perduto, fotovoltaico, bandi, marketing, pubblicità, intelligenza artificiale`,
  hype: `
    gratuit(i|e), senza (impegno|rischi*), garantit(o|a|i|e), sconto del #, # % di sconto
    offerta (speciale|limitata|esclusiva), solo (per |)oggi, imbattibil*, a partire da
    (entro|in) (24|48) ore, (congratulazioni|complimenti), # %, scont(o|i), promozion*, esclusiv*, immediat*
    su misura, fino a #, esaurim*, (paga|paghi) solo, oltre # (clienti|aziende), automatic*, offert(a|e)
    # $ al mese`,
  lure: `
    giri gratis, bonus di benvenuto, senza (ricetta|deposito), spedizione (discreta|anonima)
    (ragazze|donne) (calde|sole|single), mie foto, perdi # (kg|chili)`,
  windfall: `
    (hai|ha|avete) vinto, (sei|è) stat(o|a) (selezionat*|scelt*|estratt*)
    (defunto (cliente|marito)|cliente (defunto|deceduto)), stesso cognome, # milioni di (euro|dollari)
    (donare|donazione di), massima riservatezza, senza (garanzie|busta paga)
    (prestit*|finanziament*) … fino a, guadagn(a|are|i) (fino|#|$), (rendita|reddito) passiv*
    (rendiment*|profitt*) (garantit*|del #)`,
  threat: `
    (tuo|suo|vostro|tua|sua|vostra) … (account|conto|casella|dominio|password|carta) … … (sospes*|bloccat*|disattivat*|scad*|eliminat*|piena)
    (verific*|conferm*|aggiorn*) … (tuoi|suoi|tua|sua|tuo|suo) (dati|identità|account|credenziali)
    ultimo avviso, evitare (la|il) (sospensione|blocco|chiusura), (tuo|suo) pacco
    (hackerato|violato) il (tuo|suo), rimborso … (attesa|disponibile), in caso contrario
    (accedi|acceda) (subito|ora|qui)`,
  request: `
    (abbiamo|ho|avremmo|avrei) bisogno, (ci|mi) (serve|servono|servirebbe)
    (cerchiamo|stiamo cercando|vorremmo), (offrite|installate), fate (anche|assistenza|corsi|siti)
    (potete|potreste), un preventivo, quanto (costa|costerebbe), (il|al|del|vostro) corso
    nostr(o|a|i|e) … (uffici*|rete|server|dipendenti|studio|sede|magazzino|negozio), mio (cv|curriculum)
    fattura (n|#), (dobbiamo|vorrei) (collegare|cambiare|rifare|sapere|iscriver*|installare), è possibile
    (ci|mi) interessa, quando (passate|potete), (allegato|allego|alleghiamo) … fattura
    (vostro|suo) ordine (del|n|#)`,
  concern: `
    nostro (sito|centralino|gestionale), mio (computer|pc|figlio), stampante, cablaggio
    non (funziona|funzionano|si collega|riesco|riusciamo), da (ieri|stamattina), per noi, gestionale
    lent(o|a|issim*), # (postazioni|dipendenti), vostra (offerta|proposta)`,
  report: `
    (è|tratta di) … (truffa|autentic*|affidabile|attendibile)
    (ricevuto|riceviamo|ricevendo|arrivat(a|o|e)|arrivano) … (quest*|la seguente|una mail|un'email|una email|un messaggio|mail|email)
    cosa (dobbiamo|devo) fare, truff(a|e), (cliccato|aperto l'allegato)`,
};
