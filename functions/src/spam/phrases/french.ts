import type { Phrasebook } from "./phrasebook";

export const french: Phrasebook = {
  offer: `
    (nous|je) (vous |)(proposons|propose|offrons|offre|fournissons|vendons|rachetons)
    (nous|j') ?(aidons|aide|accompagnons|accompagne) (les|des)
    (pouvons|peux) vous (aider|proposer|offrir|accompagner)
    vous (proposer|présenter) (nos|notre|mes|un|une), spécialisée?s? (dans|en)
    (notre|une) agence … (web|seo|digitale|marketing|de référencement)
    nos … (tarifs|services|experts|développeurs|offres|prestations|prix|réalisations)
    notre (catalogue|solution|outil|plateforme)
    (je suis|nous sommes) … (freelance|fabricant|consultante?|rédact*|grossiste), à vendre
    (nous|je) (créons|crée|réalisons|réalise|développons|concevons|rédige|gérons|livrons|prenons en charge)
    mes (réalisations|tarifs|services|prestations)
    (webdesigner|graphiste|développeur|consultante?) (indépendante?|freelance)
    nos clients (gagnent|obtiennent|économisent), pour le compte d'un, nous disposons d
    (nous|je) (pouvons|peux) (envoyer|publier|diffuser|vous)`,
  promise: `
    (boost*|augment*|doubl*|développe*|amélior*|multipli*|rédui*) (votre|vos)
    (votre|vos) … (visibilité|référencement|chiffre d'affaires|concurrents|trafic|positionnement|ventes|notoriété)
    plus de (clients|visiteurs|trafic|prospects|ventes|leads|visibilité), première page
    en tête (de|des|sur), votre site … (n'apparaît|n'est pas|manque|pourrait|mérite|erreurs|lent)
    (erreurs|problèmes) sur votre site, (prospects|leads|rendez-vous|contacts) qualifiés
    pour votre (entreprise|activité), économisez, votre site … (mérit*|refonte|vieilli*), comme la vôtre
    vous (fait|faire|permet de) (gagner|économiser), vos (factures|coûts|charges|avis)
    (vos|votre) (clients|prospects|marque|audience|appels|annonce|publicité)`,
  opener: `
    (tombée?|visité|analysé|parcouru|parcourant|consulté|découvert) (sur |)votre site, j'ai remarqué
    je me permets, (cher|chère) (ami|amie|client|cliente|utilisateur|bien aimé*), saviez-vous, # minutes
    (strictement|toute) confidenti*, je reviens vers vous, dirigeante?s?, (partenariat|collaboration)
    quart d'heure, semaine prochaine
    voulais connaître votre prix`,
  aboutYou: `(votre|vos) *`,
  prompt: `
    (êtes|seriez)-vous (intéressée?s?|ouverte?|disponible pour un)
    (si|cela|ça) … vous (intéresse|êtes intéress*), puis-je vous (envoyer|transmettre)
    souhaitez-vous (recevoir|en savoir|que je), répondez … (oui|simplement), (échange|appel) de # min*
    (court|bref|rapide) (échange|appel), cliquez
    (commandez|inscrivez-vous|profitez|réservez|jouez|achetez|découvrez|visitez)
    (ce|le) lien (ci-dessous|suivant), (contactez|écrivez)-(moi|nous) (sur|par|via) (whatsapp|telegram)
    (testez|essayez|demandez|téléchargez|rejoignez|bénéficiez|recevez|obtenez)
    (prenez|prendre) rendez-vous (ici|sur), en savoir plus, vous ne payez
    (. intéressée?s? .|ça vous (dit|tente|parle)), (seriez|êtes)-vous disponible
    laissez-(nous|moi) (votre|vos), (pouvons-nous|puis-je) (en parler|vous appeler|échanger), un conseiller`,
  optOut: `(vous|se) (désinscrire|désabonner), ne plus recevoir, répondez stop, désinscription`,
  wares: `
    référencement, netlinking, articles? (invités?|sponsorisés?), (création|refonte) de (votre |)sites?
    prospection, fichiers? (b2b|d'entreprises|de contacts), prêts, crédits?, paris sportifs, avis google
    abonnés, externalis*, panneaux solaires, cpf, loterie, héritage, ia, leads, maquette, mutuelle
    défiscalisation, placements?, fichier de, marketing, publicité, assurance, énergie
    formulaires? de contact, réseaux sociaux`,
  hype: `
    gratuite?s?, gratuitement, offerte?s?, sans engagement, garantie?s?, # % de (réduction|remise)
    offre (spéciale|limitée|exclusive|exceptionnelle), imbattables?, à partir de #
    (sous|en|dans les) (24|48|72) ?(h|heures), félicitations, # %, promo*, remise, exclusi*, sur mesure
    clé en main, meilleurs? (prix|taux|tarifs), pas cher, immédiate?, seulement, # $ (seulement|ht|par mois)
    (plus de|déjà) # (clients|entreprises), automatique*, (essai|démo), offres, moindre coût`,
  lure: `
    tours gratuits, bonus de bienvenue, sans (ordonnance|dépôt), livraison discrète
    (femmes|filles|célibataires) (chaudes|sexy|seules|coquines), mes photos, perdez # (kg|kilos)
    rencontres? (coquines?|sans lendemain)`,
  windfall: `
    vous avez (été |)(gagné|sélectionnée?|choisie?|tirée? au sort), (défunt|feu) (client|mari|époux)
    (client|mari) décédé, même nom de famille, # millions (d'euros|de dollars), (faire|un) don de
    réclame* votre, frais de dossier, prêts? entre particuliers, offre de prêt
    sans (justificatif|enquête|garantie), taux (d'intérêt |)de #, gagnez, revenus? passifs?
    liberté financière, rendements? (garantis?|de #), (est|êtes) éligibles?`,
  threat: `
    votre … (compte|boîte|messagerie|domaine|mot de passe|carte|accès|abonnement) … … (suspendue?|bloquée?|désactivée?|supprimée?|expire*|pleine)
    (confirme*|vérifie*|mett* à jour) (votre|vos) (compte|identité|informations|coordonnées|identifiants)
    dernier (avis|rappel|avertissement), éviter (la|toute) (suspension|suppression|fermeture), votre colis
    (piraté|infecté) votre, votre webcam, (envoyez|payez|versez) … (bitcoins?|btc), vous avez # heures
    (un |votre )remboursement … (attente|disponible), sous peine de, faute de quoi
    (régularis*|réglez) (votre|vos|l')`,
  request: `
    (avons|ai|aurions|aurais) besoin, (nous|je) (cherchons|recherchons|cherche|recherche) (un|une|des|à)
    (proposez|faites|installez|assurez)-vous, (pouvez|pourriez)-vous, (un|votre|de) devis, combien
    quel (est le|serait le) (prix|tarif|coût), (votre|vos|la) formations?
    (notre|nos) … (bureaux?|réseau|serveurs?|locaux|cabinet|salariés|employés|pare-feu|entrepôt|wifi)
    candidature, mon cv, alternance, facture (n|no|#), (cherchons|recherchons) (un|une)
    nous (souhaitons|voudrions|aimerions), je (souhaite|voudrais|aimerais) (m'inscrire|suivre|savoir|un)
    est-ce que, faut-il, rappelez-moi, (est|sont)-(il|elle|ils) … (gratuit*|possible|compris*|inclus*)
    ci-jointe? (la|notre|votre) facture, votre commande (du|n|#), nous intéresse
    votre facture (n|du|est|de #)`,
  concern: `
    notre propre, mon (ordinateur|pc|fils|employeur|compte|site)
    notre (site|messagerie|standard|prestataire), réseau, serveurs?, imprimante, câblage
    ne (fonctionne|marche|passe)* (plus|pas|que), en panne, depuis (hier|ce matin), pour nous, ordinateurs?
    # (postes|salariés|personnes), (très|trop) lente?, nous sommes (#|deux|trois|cinq|dix)
    (votre|vos) (offre|tarifs?|technicien|proposition)`,
  report: `
    (est-ce|s'agit-il|c'est) … (arnaque|escroquerie|phishing|hameçonnage|légitime|fiable|authentique|vrai|sérieux)
    (reçu|recevons|reçoivent|reçoit) … (ce|cet|ces|ceci|un mail|un e-mail|un courriel|un message|des mails|des e-mails|des messages)
    que (devons-nous|dois-je) faire, (mails?|courriels?) (frauduleux|de phishing|suspects?), arnaques?
    hameçonnage, escroquerie, (a|ai|ont|avons) (cliqué|ouvert)`,
};
