# Italian contrasts: actions and changes of state. Model-written; awaiting review by native speakers.

- id: it.action.open
  poles:
    - [aprire, aperto, apertura, spalancare, schiudere, schiuso, dischiudere, riaprire, riapertura, stappare]
    - [chiudere, chiuso, chiusura, serrare, sbarrare, sigillare, richiudere, tappare, sprangare]
  examples:
    - {sentence: "Gli uffici sono [[chiusi]] il lunedì.", candidate: aperti, verdict: block}
    - {sentence: "Gli uffici sono [[chiusi]] il lunedì.", candidate: serrati, verdict: allow}

- id: it.action.switch
  poles:
    - [accendere, acceso, accensione, attivare, attivazione, azionare, avviare, innescare, abilitare, riattivare,
       appiccare]
    - [spegnere, spento, spegnimento, disattivare, disattivazione, estinguere, disinnescare, disabilitare]

- id: it.action.build
  poles:
    - [costruire, costruzione, edificare, erigere, eretto, fabbricare, creare, creazione, fondare, innalzare,
       ricostruire, realizzare, generare, edificazione]
    - [distruggere, distrutto, distruzione, demolire, demolizione, abbattere, abbattimento, smantellare, devastare,
       annientare, radere al suolo, diroccare, devastazione, atterrare, disfare]

- id: it.action.repair
  poles:
    - [riparare, riparazione, aggiustare, restaurare, restauro, accomodare, risanare, ripristinare, rammendare]
    - [rompere, rotto, rottura, guastare, danneggiare, rovinare, spaccare, spezzare, frantumare, sfasciare, infrangere,
       danneggiamento]

- id: it.action.join
  poles:
    - [unire, unione, congiungere, congiunto, collegare, collegamento, connettere, connesso, unificare, unificazione,
       riunire, fondere, accorpare, associare, aggregare, saldare, accoppiare, abbinare, coesione, amalgamare,
       congiunzione]
    - [separare, separazione, dividere, diviso, divisione, staccare, distaccare, scindere, scisso, scissione,
       disgiungere, scollegare, disconnettere, dissociare, disgregare, frammentare, smembrare, spezzettare, disunire,
       frazionare]

- id: it.action.together
  poles:
    - [insieme, assieme, congiuntamente, unitamente, in compagnia]
    - [separatamente, da solo, disgiuntamente, isolatamente]

- id: it.action.company
  poles:
    - [compagnia]
    - [solitudine, isolamento]

- id: it.action.tie
  poles:
    - [legare, annodare, allacciare, attaccare, fissare, agganciare, incollare, avvitare, abbottonare, ancorare]
    - [slegare, sciogliere, sciolto, slacciare, staccare, sganciare, scollare, svitare, sbottonare, snodare]

- id: it.action.tighten
  poles:
    - [stringere, serrare, tendere, teso, tensione]
    - [allentare, mollare, rilassare, allentamento, distensione]

- id: it.action.gather
  poles:
    - [raccogliere, raccolto, radunare, riunire, accumulare, ammassare, concentrare, adunare, ammucchiare, assembrare,
       raggruppare, concentrazione, accumulo]
    - [disperdere, disperso, spargere, sparso, sparpagliare, disseminare, dispersione, dissipare]

- id: it.action.assemble
  poles:
    - [montare, assemblare, comporre, montaggio]
    - [smontare, scomporre, smontaggio, decomporre]

- id: it.action.load
  poles:
    - [caricare]
    - [scaricare]

- id: it.action.wrap
  poles:
    - [avvolgere, avvolto, arrotolare, incartare, imballare]
    - [srotolare, scartare, disimballare]

- id: it.action.bury
  poles:
    - [seppellire, sepolto, sotterrare, interrare, inumare, sepoltura, tumulare]
    - [disseppellire, dissotterrare, riesumare, esumare, esumazione]

- id: it.action.find
  poles:
    - [trovare, ritrovare, rinvenire, recuperare, reperire, rintracciare, ritrovamento, scovare, riacquistare]
    - [perdere, perso, smarrire, smarrimento, perdita]

- id: it.action.obtain
  poles:
    - [ottenere, conseguire, acquisire, conquistare, guadagnare, aggiudicarsi, procurarsi, acquisizione]
    - [perdere, perso, rinunciare, cedere, rinuncia]

- id: it.action.keep
  poles:
    - [mantenere, conservare, preservare, serbare, tenere, custodire, conservazione, mantenimento]
    - [buttare, gettare, eliminare, abbandonare, disfarsi, scartare, distruggere, perdere, sbarazzarsi]

- id: it.action.change
  poles:
    - [cambiare, cambiamento, modificare, modifica, mutare, mutamento, trasformare, alterare, variare, trasformazione,
       variazione, stravolgere]
    - [mantenere, conservare, invariato, immutato, inalterato, mantenimento, conservazione]

- id: it.action.grab
  poles:
    - [afferrare, prendere, preso, agguantare, ghermire, impugnare, stringere, trattenere, aggrapparsi, acchiappare]
    - [lasciare, mollare, rilasciare, lasciar andare]

- id: it.action.win
  poles:
    - [vincere, vinto, vittoria, vincitore, trionfare, trionfo, vittorioso, prevalere, vincente, trionfante,
       primeggiare]
    - [perdere, perso, sconfitta, perdente, soccombere, disfatta, sconfitto, batosta, debacle]

- id: it.action.succeed
  poles:
    - [successo, riuscire, riuscita, affermazione]
    - [fallire, fallimento, insuccesso, fiasco, fallimentare, flop, naufragare]

- id: it.action.help
  poles:
    - [aiutare, aiuto, favorire, agevolare, facilitare, assistere, sostenere, promuovere, assecondare, soccorrere,
       coadiuvare, supportare, propiziare, agevolazione, ausilio]
    - [ostacolare, ostacolo, impedire, intralciare, intralcio, impedimento, contrastare, osteggiare, boicottare,
       sabotare, frenare, bloccare, inibire, ostruire]

- id: it.action.care
  poles:
    - [accudire, assistere, curare, soccorrere, prendersi cura]
    - [abbandonare, abbandono, trascurare, maltrattare]

- id: it.action.strengthen
  poles:
    - [rafforzare, rafforzamento, rinforzare, potenziare, potenziamento, consolidare, consolidamento, irrobustire,
       fortificare, rinvigorire, corroborare, rinsaldare, temprare, tonificare]
    - [indebolire, indebolimento, debilitare, fiaccare, affievolire, minare, depotenziare, logorare, infiacchire,
       svigorire, incrinare]

- id: it.action.block
  poles:
    - [bloccare, blocco, ostruire, otturare, intasare, occludere, ostruzione]
    - [sbloccare, sblocco, liberare, sturare, sgombrare]

- id: it.action.resist
  poles:
    - [resistere, resistenza, opporsi, opposto, reggere, ribellarsi, insorgere, ribellione]
    - [cedere, arrendersi, arreso, resa, capitolare, soccombere, sottomettersi, rassegnarsi, piegarsi, capitolazione,
       cedimento, rassegnazione]

- id: it.action.face
  poles:
    - [affrontare, fronteggiare, sfidare]
    - [evitare, eludere, eluso, schivare, sfuggire, scansare, aggirare, rifuggire, sottrarsi]

- id: it.action.persist
  poles:
    - [insistere, perseverare, ostinarsi, persistere]
    - [rinunciare, desistere, abbandonare, mollare, demordere]

- id: it.action.participate
  poles:
    - [partecipare, partecipazione, aderire, intervenire, votare]
    - [astenersi, astensione, disertare]

- id: it.action.use
  poles:
    - [usare, utilizzare, impiegare, adoperare, in uso]
    - [dismettere, dismesso, inutilizzato, disuso]

- id: it.action.restrain
  poles:
    - [reprimere, represso, frenare, trattenere, contenere, soffocare, arginare, domare, repressione]
    - [sfogare, scatenare, liberare, sprigionare, sfogo]

- id: it.action.absorb
  poles:
    - [assorbire, assorbimento]
    - [emettere, emesso, rilasciare, emanare, sprigionare, emissione]

- id: it.action.sow
  kind: converse
  poles:
    - [seminare, semina, piantare]
    - [raccogliere, mietere, raccolto, mietitura]

- id: it.action.root
  poles:
    - [radicare, piantare, impiantare]
    - [sradicare, estirpare, svellere, divellere]

- id: it.action.hit
  poles:
    - [colpire, centrare]
    - [mancare]

- id: it.action.evolve
  poles:
    - [evolvere, evoluzione, evoluto, sviluppato, progredito, avanzato, sviluppo, progresso, civilizzato, civile]
    - [involuzione, arretrato, sottosviluppato, primitivo, arretratezza, regresso, sottosviluppo, retrogrado, incivile]

- id: it.action.exist
  poles:
    - [esistere, esistenza, esistente, sussistere]
    - [inesistente, inesistenza, insussistente]

- id: it.action.spread
  poles:
    - [diffondere, diffuso, propagare, dilagare, divulgare, diffusione, propagazione]
    - [arginare, circoscrivere, contenere, confinare, contenimento]

- id: it.action.complete
  poles:
    - [completare, completamento, compiere, compiuto, ultimato, finito, concluso]
    - [incompiuto, incompleto, interrotto, abbozzato]

- id: it.action.solve
  poles:
    - [risolvere, risolto]
    - [irrisolto, insoluto]
