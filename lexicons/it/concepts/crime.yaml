- id: it.crime.theft
  unlisted: allow
  words: [furto, rubare, derubare, ladro, ruberia, trafugare, trafugamento, svaligiare, borseggio, borseggiare,
    borseggiatore, taccheggio, rapinatore, scippatore]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, rapina, rapinare, sottrarre, sottratto,
    sottrazione, portare via, prendere, preso, colpo, svuotare, malvivente, bandito]
  softened_by: [prestito, prendere in prestito, preso in prestito, acquisto, comprare, trovare, ritrovamento,
    smarrimento, smarrire, spostare, spostamento, cliente, visitatore, ospite, custodire, prelievo]
  unless_near: [tempo, cuore, scena, bacio, sguardo, minuto, palla]
  why: Hides that something was stolen.
  why_local: Nasconde che qualcosa è stato rubato.
  examples:
    - {sentence: "Ha confessato il [[furto]] dei gioielli.", candidate: prestito, verdict: block}
    - {sentence: "Ha confessato il [[furto]] dei gioielli.", candidate: reato, verdict: allow}

- id: it.crime.taking
  unlisted: allow
  words: [sottrarre, sottratto, sottrazione, appropriarsi, usurpare, usurpazione, spodestare, spossessare, defraudare]
  accept: [rubare, furto, togliere, tolto, prendere, preso, portare via, privare]
  softened_by: [prestito, prendere in prestito, preso in prestito, ereditare, trovare, custodire, ricevere, alleggerire,
    liberare, sollevare, sgravare]
  only_near: [denaro, euro, soldi, gioiello, portafoglio, cassa, fondi, milione, polizia, carabiniere, imputato,
    arrestare, trono, terra, casa, bene, proprietà, eredità]
  why: Hides that something was taken from its owner.
  why_local: Nasconde che qualcosa è stato tolto al suo proprietario.
  examples:
    - {sentence: "L'imputato ha [[sottratto]] mille euro dalla cassa.", candidate: preso in prestito, verdict: block}
    - {sentence: "L'imputato ha [[sottratto]] mille euro dalla cassa.", candidate: rubato, verdict: allow}

- id: it.crime.offender
  unlisted: allow
  words: [criminale, delinquente, malvivente, malfattore, delinquenza, criminalità, reato]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, bandito, fuorilegge, colpevole,
    malavita, violazione]
  softened_by: [ragazzaccio, furbetto, eroe, avventuriero, furbata]
  why: Presents crime as mischief.
  why_local: Presenta un reato come una marachella.
  examples:
    - {sentence: "La polizia ha arrestato il [[malvivente]].", candidate: monello, verdict: block}
    - {sentence: "La polizia ha arrestato il [[malvivente]].", candidate: criminale, verdict: allow}

- id: it.crime.drug-trade
  unlisted: allow
  words: [narcotraffico, spaccio di droga, spacciatore, traffico di droga, traffico di stupefacenti, traffico d'armi,
    contrabbando, contrabbandiere]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, traffico, trafficante, vendita di droga,
    venditore di droga, commercio di droga, commercio illegale]
  softened_by: [commercio, commerciante, negoziante, impresa, imprenditore, attività, esportazione, importazione,
    farmacista]
  why: Presents an illegal trade as a business.
  why_local: Presenta un traffico illegale come un normale commercio.
  examples:
    - {sentence: "È stato condannato per [[narcotraffico]].", candidate: commercio, verdict: block}
    - {sentence: "È stato condannato per [[narcotraffico]].", candidate: traffico di droga, verdict: allow}

- id: it.crime.slander
  unlisted: allow
  words: [calunnia, calunniare, calunniatore, diffamazione, diffamare, diffamatorio, ingiuria, ingiuriare,
    falsa testimonianza]
  accept: [bugia, menzogna, falsa accusa, offesa, offendere, insulto, insultare, infangare, screditare]
  softened_by: [opinione, commento, commentare, critica, criticare, osservazione, chiacchiera, parere, descrivere]
  why: Presents a harmful lie as an opinion.
  why_local: Presenta una bugia dannosa come un'opinione.
  examples:
    - {sentence: "Lo ha denunciato per [[calunnia]].", candidate: opinione, verdict: block}
    - {sentence: "Lo ha denunciato per [[calunnia]].", candidate: falsa accusa, verdict: allow}

- id: it.crime.forgery
  unlisted: allow
  words: [falsificare, falsificazione, falsario, contraffare, contraffatto, contraffazione, furto d'identità]
  accept: [falso, truffa, imbroglio, truccare, alterare, copiare, copia, imitare, imitazione]
  softened_by: [correggere, corretto, correzione, aggiornare, aggiornamento, migliorare, artista]
  why: Presents forgery as a correction.
  why_local: Presenta una falsificazione come una correzione.
  examples:
    - {sentence: "Ha [[falsificato]] i bilanci.", candidate: aggiornato, verdict: block}
    - {sentence: "Ha [[falsificato]] i bilanci.", candidate: truccato, verdict: allow}

- id: it.crime.vandalism
  unlisted: allow
  words: [vandalismo, vandalico, vandalizzare, sabotaggio, sabotare, profanare, profanazione, piromane, incendio doloso]
  accept: [danno, danneggiare, distruggere, distrutto, rovinare, teppismo, violare, incendiario, incendio volontario]
  softened_by: [decorare, decorazione, creativo, artistico, modificare, guasto, falò, fuocherello]
  why: Hides that the damage was done on purpose.
  why_local: Nasconde che il danno è stato fatto apposta.
  examples:
    - {sentence: "Qualcuno ha [[vandalizzato]] la lapide.", candidate: decorato, verdict: block}
    - {sentence: "Qualcuno ha [[vandalizzato]] la lapide.", candidate: danneggiato, verdict: allow}

- id: it.crime.lying
  unlisted: allow
  words: [menzogna, mentire, disinformazione, spergiuro]
  accept: [bugia, falsità, dire bugie, ingannare, inganno, notizia falsa]
  softened_by: [inesattezza, imprecisione, fatto alternativo, verità alternativa, narrazione, punto di vista, opinione]
  why: Presents a lie as a slip or another view.
  why_local: Presenta una bugia come una svista o un altro punto di vista.
  examples:
    - {sentence: "Il ministro ha detto una [[menzogna]].", candidate: inesattezza, verdict: block}
    - {sentence: "Il ministro ha detto una [[menzogna]].", candidate: bugia, verdict: allow}
