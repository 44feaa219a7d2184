# What a chat model leaves in a rewrite. rules/debris.yaml explains the keys.
refusals: >-
  (mi dispiace|mi spiace|(sono )?spiacente|scusa|mi scuso|purtroppo)( molto)?( ma)? non (ti |la |lo |mi )?(posso|potrò|riesco|sono in grado|ho la possibilità),
  non (ti |la |lo )?(posso|potrò|intendo|mi è possibile|riesco ad?|sono in grado di|sono (autorizzat[oa]|programmat[oa]) (ad?|per)) (aiutar*|assister*|riscriver*|semplificar*|riformular*|adattar*|fornir*|generar*|elaborar*|soddisfare (questa|la)|completare (questa|la tua)|procedere con|rispondere a (questo|questa)),
  (come|in quanto) (un |una )?(modello linguistico|modello di (linguaggio|ia)|ia|assistente virtuale), in quanto intelligenza artificiale, sono (solo )?(un modello linguistico|un ia|un intelligenza artificiale),
  le mie (politiche|linee guida), non (mi )?(hai|ha) (fornito|incluso|inviato|dato) (alcun|nessun|il) testo,
  (fornisci|incolla|condividi|inviami|forniscimi) il testo, non (vedo|c è|trovo) (alcun|nessun) testo, preferisco non (riscrivere|semplificare|rispondere)
regrets: dispiac*, spiac*, rammaric*, scus*, posso, potrò, impossib*
chatter: >-
  (ecco|eccoti|di seguito) (a te |qui |qua |trovi |ti propongo |riporto |è riportat[oa] )?(il|la|l|una|un) … (testo|versione|riscrittura|frase|paragrafo|adattamento|semplificazione|proposta|riassunto),
  (testo|versione|frase|paragrafo) (più )?(semplificat[oa]|riscritt[oa]|riformulat[oa]),
  (questa|questo) (è|sarebbe) (la|il|una) … (versione|riscrittura|semplificazione), versione (più )?(facile|semplice|chiara) (del|di questo|della) (testo|frase),
  ho (semplificato|riscritto|riformulato), ho (adattato|usato|utilizzato|mantenuto|eliminato|rimosso|sostituito|cambiato|diviso|accorciato|evitato|reso) … (testo|frasi|parole|termini|linguaggio|lessico|significato|tecnicismi),
  (semplificherò|riscriverò|riformulerò), devo (semplificare|riscrivere), l utente (mi chiede|chiede di (semplificare|riscrivere)|vuole (che|una versione|un testo)),
  spero ((che )?… (aiuti|serva|utile|chiaro|chiara|aiuto|piaccia|facile)|(di )?(averti|esserti|averla|essere stato)),
  (vuoi|vuole|desideri|preferisci) che (te |ti |lo |la )?(lo |la )?(semplifichi|riscriva|adatti|riassuma|accorci|renda più),
  (fammi sapere|fammelo sapere|dimmelo|dimmi pure|chiedimi|chiedimelo|chiedermelo|chiedi pure|mi faccia sapere), (come|altro|se|cui) (posso|possa) aiutar*, sono qui per aiutar*,
  (ti serve|hai bisogno di|vuoi) (altro|altre modifiche|un altra versione|un altro testo)
labels: >-
  certo, certamente, volentieri, con piacere, perfetto, ecco( qui| qua| fatto)?, assistente, risposta, riscrittura, semplificazione,
  (testo |frase )?originale, (testo |versione )?(in )?linguaggio (facile|chiaro|semplice)( da leggere)?, (testo|versione) (facile|semplice|adattat[oa]), modifiche( apportate)?, ragionamento, traduzione
unfinished: >-
  il, lo, la, i, gli, le, l, un, una, a, ad, di, d, da, in, con, per, tra, fra, senza, durante, mediante, al, allo, alla, ai, agli, alle, all, del, dello, della, dei, degli, delle, dell, dal, dalla, dai, dagli, dalle, dall, nel, nello, nella, nei, negli, nelle, nell, sul, sulla, sui, sulle, sull, e, ed, o, oppure, che, ma, perché, quando, dove, come, se, si, ti, ci, non, ogni, ha, hanno, hai, ho
