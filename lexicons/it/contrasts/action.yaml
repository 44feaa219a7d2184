# Italian contrasts: actions and changes of state. Model-written; awaiting review by native speakers.

- id: it.action.open
  poles:
    - [aprire, aperto, apertura, spalancare, schiudere, schiuso, dischiudere, riaprire, riapertura, stappare, dischiuso,
       sbloccare, dissigillare, spalancato, apribile]
    - [chiudere, chiuso, chiusura, serrare, sbarrare, sigillare, richiudere, tappare, sprangare, sprangato, barricare,
       occludere, rinserrare, murare, ermetico, sigillatura, sbarramento]
  examples:
    - {sentence: "Gli uffici sono [[chiusi]] il lunedì.", candidate: aperti, verdict: block}
    - {sentence: "Gli uffici sono [[chiusi]] il lunedì.", candidate: serrati, verdict: allow}

- id: it.action.switch
  poles:
    - [accendere, acceso, accensione, attivare, attivazione, azionare, avviare, innescare, abilitare, riattivare,
       appiccare, avviamento, azionamento, innesco, riattivazione]
    - [spegnere, spento, spegnimento, disattivare, disattivazione, estinguere, disinnescare, disabilitare, disinnesco,
       estinzione]

- id: it.action.build
  poles:
    - [costruire, costruzione, edificare, erigere, eretto, fabbricare, creare, creazione, fondare, innalzare,
       ricostruire, realizzare, generare, edificazione, allestire, istituire, costituire, creatore, costruttore,
       formare, plasmare, forgiare, concepire, produrre, ricostruzione, fabbricazione, fondazione, erezione,
       realizzazione, costruttivo, riedificare, rifondare, prefabbricare, imbastire, ricostituire]
    - [distruggere, distrutto, distruzione, demolire, demolizione, abbattere, abbattimento, smantellare, devastare,
       annientare, radere al suolo, diroccare, devastazione, atterrare, disfare, distruttore, disintegrare, annichilire,
       polverizzare, sgretolare, sfasciare, rovinare, spianare, annientamento, smantellamento, dissolvere, dissoluzione,
       disintegrazione, distruttivo, annichilimento, sgretolamento, devastante, incenerire, sventrare, stritolare,
       sconquassare, sfaldare, spappolare, scardinare, fracassare, eradicare]

- id: it.action.repair
  poles:
    - [riparare, riparazione, aggiustare, restaurare, restauro, accomodare, risanare, ripristinare, rammendare,
       ricomporre, ricucire, rattoppare, rimediare, riassestare, ristrutturare, sanare, aggiustamento, risanamento,
       ristrutturazione, rifacimento, risistemare, riassettare, rimodernare, riadattare, rabberciare, riattare]
    - [rompere, rotto, rottura, guastare, danneggiare, rovinare, spaccare, spezzare, frantumare, sfasciare, infrangere,
       danneggiamento, lacerare, strappare, squarciare, fracassare, sbriciolare, scassare, deteriorare, sciupare,
       logorare, intaccare, frantumazione, lacerazione, rottame, sfascio, ammaccare, lesionare, scheggiare, dissestare,
       sgangherare, manomettere, sforacchiare, sbrecciare]

- id: it.action.join
  poles:
    - [unire, unione, congiungere, congiunto, collegare, collegamento, connettere, connesso, unificare, unificazione,
       riunire, fondere, accorpare, associare, aggregare, saldare, accoppiare, abbinare, coesione, amalgamare,
       congiunzione, coniugare, combinare, accostare, allacciare, annettere, ricongiungere, raccordare, legame,
       connessione, collegato, aggregazione, fusione, coalizzare, confederare, mescolare, mischiare, accoppiamento,
       abbinamento, accorpamento, associazione, saldatura, ricongiungimento, unificato, concatenare, consorziare,
       consociare, compattare, ricompattare, riconnettere, ricollegare, riunificare, appaiare, incorporare, conglobare,
       affratellare]
    - [separare, separazione, dividere, diviso, divisione, staccare, distaccare, scindere, scisso, scissione,
       disgiungere, scollegare, disconnettere, dissociare, disgregare, frammentare, smembrare, spezzettare, disunire,
       frazionare, distacco, disgiunto, disgregazione, frammentazione, smembramento, spartire, suddividere, ripartire,
       isolare, recidere, tagliare, spaccare, spaccatura, frattura, scisma, secessione, sezionare, suddivisione,
       partizione, spartizione, frazionamento, dissociazione, disgiunzione, scollegamento, disconnessione, scorporare,
       sdoppiare, scompartire, bipartire, tripartire, biforcare, sminuzzare, tranciare, stralciare, parcellizzare,
       segmentare, fendere]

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
    - [legare, annodare, allacciare, attaccare, fissare, agganciare, incollare, avvitare, abbottonare, ancorare,
       avvincere, avvinghiare, vincolare, incatenare, appiccicare, affiggere, appendere]
    - [slegare, sciogliere, sciolto, slacciare, staccare, sganciare, scollare, svitare, sbottonare, snodare, svincolare,
       districare, disincagliare, divincolare, liberare]

- id: it.action.tighten
  poles:
    - [stringere, serrare, tendere, teso, tensione]
    - [allentare, mollare, rilassare, allentamento, distensione]

- id: it.action.gather
  poles:
    - [raccogliere, raccolto, radunare, riunire, accumulare, ammassare, concentrare, adunare, ammucchiare, assembrare,
       raggruppare, concentrazione, accumulo, assembramento, raduno, ammasso, convogliare, racimolare, raggranellare,
       accatastare, collezionare, raggruppamento, accumulazione, agglomerato, accentramento, impilare, accalcare,
       assommare, inanellare, affastellare, accozzare, rastrellare]
    - [disperdere, disperso, spargere, sparso, sparpagliare, disseminare, dispersione, dissipare, spandere, cospargere,
       sparpagliamento, distribuire, diradare, sperdere, spargimento, disseminazione, sguinzagliare, ridistribuire,
       sbandare]

- id: it.action.assemble
  poles:
    - [montare, assemblare, comporre, montaggio, assemblaggio, composizione]
    - [smontare, scomporre, smontaggio, decomporre, scomposizione, decomposizione]

- id: it.action.load
  poles:
    - [caricare, caricamento, carico]
    - [scaricare, scaricamento, scarico]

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
    - [trovare, ritrovare, rinvenire, recuperare, reperire, rintracciare, ritrovamento, scovare, riacquistare,
       rinvenimento, reperimento, recupero, riottenere, riguadagnare, ricuperare, riavere, ripescare]
    - [perdere, perso, smarrire, smarrimento, perdita, smarrito]

- id: it.action.obtain
  poles:
    - [ottenere, conseguire, acquisire, conquistare, guadagnare, aggiudicarsi, procurarsi, acquisizione, conseguimento,
       ottenimento, conquista, raggiungimento]
    - [perdere, perso, rinunciare, cedere, rinuncia, cessione]

- id: it.action.keep
  poles:
    - [mantenere, conservare, preservare, serbare, tenere, custodire, conservazione, mantenimento, trattenere,
       salvaguardare, perpetuare, tramandare, riserbare, tesorizzare]
    - [buttare, gettare, eliminare, abbandonare, disfarsi, scartare, distruggere, perdere, sbarazzarsi, sopprimere,
       cestinare, smaltire, dismettere, eliminazione, ributtare, scialacquare]

- id: it.action.change
  poles:
    - [cambiare, cambiamento, modificare, modifica, mutare, mutamento, trasformare, alterare, variare, trasformazione,
       variazione, stravolgere, modificazione, mutazione, metamorfosi, tramutare, convertire, rivoluzionare,
       alterazione, evolvere, innovare, cambiato, variato, trasformato, modificato, rinnovato]
    - [mantenere, conservare, invariato, immutato, inalterato, mantenimento, conservazione, preservare, perpetuare,
       permanere, immodificato]

- id: it.action.grab
  poles:
    - [afferrare, prendere, preso, agguantare, ghermire, impugnare, stringere, trattenere, aggrapparsi, acchiappare,
       abbrancare, accalappiare, addentare, imbracciare, brandire, arraffare, abbarbicare]
    - [lasciare, mollare, rilasciare, lasciar andare, sganciare]

- id: it.action.win
  poles:
    - [vincere, vinto, vittoria, vincitore, trionfare, trionfo, vittorioso, prevalere, vincente, trionfante,
       primeggiare, stravincere, rivincere]
    - [perdere, perso, sconfitta, perdente, soccombere, disfatta, batosta, debacle, capitolare, arrendersi]

- id: it.action.succeed
  poles:
    - [successo, riuscire, riuscita, affermazione, riuscito, vincente, trionfo]
    - [fallire, fallimento, insuccesso, fiasco, fallimentare, flop, naufragare, fallito, naufragio, scacco, smacco]

- id: it.action.help
  poles:
    - [aiutare, aiuto, favorire, agevolare, facilitare, assistere, sostenere, promuovere, assecondare, soccorrere,
       coadiuvare, supportare, propiziare, agevolazione, ausilio, favoreggiare, incentivare, spalleggiare, appoggiare,
       sovvenire, giovare, contribuire, supporto, sostegno, soccorso, facilitazione, favoreggiamento, assistenza,
       collaborazione, sussidiare, patrocinare, fiancheggiare, parteggiare]
    - [ostacolare, ostacolo, impedire, intralciare, intralcio, impedimento, contrastare, osteggiare, boicottare,
       sabotare, frenare, bloccare, inibire, ostruire, impacciare, inceppare, precludere, avversare, intoppo, impaccio,
       ostruzionismo, danneggiare, nuocere, pregiudicare, sabotaggio, boicottaggio, inibizione, tartassare, bistrattare,
       ingolfare, impastoiare]

- id: it.action.care
  poles:
    - [accudire, assistere, curare, soccorrere, prendersi cura]
    - [abbandonare, abbandono, trascurare, maltrattare]

- id: it.action.strengthen
  poles:
    - [rafforzare, rafforzamento, rinforzare, potenziare, potenziamento, consolidare, consolidamento, irrobustire,
       fortificare, rinvigorire, corroborare, rinsaldare, temprare, tonificare, rinforzo, cementare, intensificare,
       avvalorare, rinfrancare, ravvivare, rinvigorimento, irrobustimento, fortificazione, rafforzativo]
    - [indebolire, indebolimento, debilitare, fiaccare, affievolire, minare, depotenziare, logorare, infiacchire,
       svigorire, incrinare, snervare, estenuare, spossare, scalfire, attenuare, smorzare, sfibrare, prostrare, erodere,
       debilitazione, infiacchimento, logoramento, affievolimento, depotenziamento, debilitante]

- id: it.action.block
  poles:
    - [bloccare, blocco, ostruire, otturare, intasare, occludere, ostruzione, occlusione, intasamento, congestione,
       ingorgare, ingolfare, sbarrare, impantanare]
    - [sbloccare, sblocco, liberare, sturare, sgombrare, disostruzione, spurgare, decongestionare]

- id: it.action.resist
  poles:
    - [resistere, resistenza, opporsi, opposto, reggere, ribellarsi, insorgere, ribellione, contrastare, fronteggiare,
       resistente, tener testa, ostinarsi]
    - [cedere, arrendersi, arreso, resa, capitolare, soccombere, sottomettersi, rassegnarsi, piegarsi, capitolazione,
       cedimento, rassegnazione, desistere, arrendevole, acconsentire]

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
    - [usare, utilizzare, impiegare, adoperare, in uso, utilizzo, utilizzazione, impiego]
    - [dismettere, dismesso, inutilizzato, disuso, inutilizzo, dismissione]

- id: it.action.restrain
  poles:
    - [reprimere, represso, frenare, trattenere, contenere, soffocare, arginare, domare, repressione, raffrenare,
       tenere a freno, inibire, imbrigliare, moderare, tarpare]
    - [sfogare, scatenare, liberare, sprigionare, sfogo, aizzare, scatenamento, fomentare]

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
    - [diffondere, diffuso, propagare, dilagare, divulgare, diffusione, propagazione, espandere, spargere, disseminare,
       irradiare, proliferare]
    - [arginare, circoscrivere, contenere, confinare, contenimento, limitare, frenare]

- id: it.action.complete
  poles:
    - [completare, completamento, compiere, compiuto, ultimato, finito, concluso]
    - [incompiuto, incompleto, interrotto, abbozzato]

- id: it.action.solve
  poles:
    - [risolvere, risolto]
    - [irrisolto, insoluto]

- id: it.action.kindle
  poles:
    - [suscitare, destare, ravvivare, risvegliare, accendere, alimentare, fomentare, rinfocolare, attizzare]
    - [sopire, spegnere, smorzare, soffocare, placare, sedare, assopire]

- id: it.action.revive
  poles:
    - [rinascere, risorgere, resuscitare, rivivere, rinascita, resurrezione, rianimare]
    - [morire, perire, estinguersi, scomparire, estinzione]

- id: it.action.stand
  poles:
    - [reggere, sostenere, sorreggere, puntellare]
    - [abbattere, atterrare, rovesciare]

- id: it.action.collapse
  poles:
    - [crollare, franare, cedere, collassare, rovinare]
    - [reggere, resistere]

- id: it.action.write
  poles:
    - [scrivere, annotare, registrare, segnare]
    - [cancellare, depennare]

- id: it.action.greet
  poles:
    - [accogliere, ricevere, benvenuto, accoglienza]
    - [congedare, accomiatare, addio, commiato, congedo]

- id: it.action.invite
  poles:
    - [invitare, convocare, chiamare]
    - [cacciare, scacciare, allontanare, respingere, congedare]

- id: it.action.stock
  poles:
    - [rifornire, approvvigionare, dotare, munire, provvedere, corredare]
    - [privare, sguarnire, spogliare]

- id: it.action.use-up
  poles:
    - [esaurire, consumare, dar fondo, dilapidare, prosciugare]
    - [conservare, accumulare, risparmiare, tesaurizzare]

- id: it.action.act
  poles:
    - [agire, intervenire, attivarsi, adoperarsi]
    - [astenersi, oziare]

- id: it.action.carry-out
  poles:
    - [attuare, eseguire, effettuare, compiere, realizzare, espletare, applicare]
    - [omettere, tralasciare, disapplicare, trascurare]

- id: it.action.promise
  poles:
    - [mantenere, onorare]
    - [tradire, disattendere]
  only_near: [promessa, impegno, parola, patto]

- id: it.action.lead
  kind: converse
  poles:
    - [guidare, precedere, condurre, capeggiare]
    - [seguire, accodarsi]

- id: it.action.inflict
  kind: converse
  poles:
    - [infliggere, inflitto, arrecare]
    - [subire, patire]

- id: it.action.defeat
  kind: converse
  poles:
    - [sconfiggere, battere, sbaragliare, vincere, sopraffare, surclassare, sgominare, soverchiare, sopravanzare,
       debellare]
    - [soccombere, perdere, capitolare, arrendersi]

- id: it.action.derive
  kind: converse
  poles:
    - [causare, provocare, generare, originare, determinare]
    - [derivare, conseguire, scaturire, dipendere]

- id: it.action.choose
  poles:
    - [scegliere, scelto, selezionare, prediligere, preferire, optare]
    - [scartare, escludere, rifiutare]

- id: it.action.improvise
  poles:
    - [improvvisare]
    - [pianificare, programmare, premeditare, predisporre]

- id: it.action.catch
  poles:
    - [catturare, acchiappare, acciuffare]
    - [sfuggire, scampare, evadere]

- id: it.action.educate
  poles:
    - [educare, civilizzare, incivilire]
    - [diseducare, imbarbarire, abbrutire, corrompere, traviare]

- id: it.action.gush
  poles:
    - [sgorgare, zampillare, scaturire, fluire, scorrere, defluire]
    - [ristagnare, stagnare]

- id: it.action.envelop
  poles:
    - [avviluppare, aggrovigliare, ingarbugliare, intricare, attorcigliare, impigliare]
    - [districare, sbrogliare, dipanare, sciogliere, liberare]

- id: it.action.ruffle
  poles:
    - [scompigliare, arruffare, spettinare, scarmigliare, stropicciare, sgualcire, spiegazzare]
    - [pettinare, ravviare, lisciare, ricomporre, stirare]

- id: it.action.compress
  poles:
    - [comprimere, compresso, pressare, schiacciare, condensare, stipare]
    - [espandere, dilatare, decomprimere, distendere]

- id: it.action.wear
  poles:
    - [consunzione, logorio, usura, deperimento, disfacimento, logoramento, deterioramento]
    - [rigenerazione, rinnovamento, recupero, rinvigorimento]

- id: it.action.leak
  poles:
    - [trapelare, filtrare, trasparire, emergere]
    - [restare segreto, rimanere nascosto]

- id: it.action.avert
  poles:
    - [distogliere, distolto, sviare, deviare, stornare]
    - [rivolgere, fissare, puntare, concentrare]

- id: it.action.petrify
  poles:
    - [pietrificare, impietrire, paralizzare, irrigidire, agghiacciare]
    - [sciogliere, animare, rianimare]

- id: it.action.animate
  poles:
    - [animare, vivacizzare, ravvivare, vivificare, movimentare, galvanizzare, elettrizzare]
    - [spegnere, smorzare, mortificare, intorpidire, intontire, inebetire, tramortire, stordire]

- id: it.action.hush
  poles:
    - [ammutolire, zittire, tacitare, azzittire]
    - [parlare, gridare, urlare]

- id: it.action.assimilate
  poles:
    - [assimilare, assorbire, incorporare, recepire, interiorizzare]
    - [rigettare, respingere, espellere, rifiutare]

- id: it.action.succeed-to
  kind: converse
  poles:
    - [subentrare, succedere, sostituire, rimpiazzare]
    - [precedere]

- id: it.action.glimpse
  poles:
    - [scorgere, scorto, avvistare, intravedere, notare, ravvisare]
    - [perdere di vista]

- id: it.action.segregate
  poles:
    - [segregare, isolare, confinare, relegare, appartare]
    - [integrare, unire, liberare, includere]

- id: it.action.overstep
  poles:
    - [oltrepassare, varcare, valicare, travalicare, superare]
    - [fermarsi, arrestarsi]

- id: it.action.unify
  poles:
    - [unificazione, riunificazione, unità]
    - [frammentazione, divisione, disunione]

- id: it.action.shake
  poles:
    - [scuotere, scosso, agitare, scrollare]
    - [fermare, immobilizzare]

- id: it.action.linger
  poles:
    - [soffermarsi, indugiare, dilungarsi]
    - [sorvolare, glissare]

- id: it.action.exhaust
  poles:
    - [spossare, sfiancare, stremare, sfinire, fiaccare, logorare, straccare, estenuare, prostrare, debilitare]
    - [rinvigorire, ristorare, rinfrancare, riposare, ricaricare, ritemprare, rifocillare]

- id: it.action.enrich
  poles:
    - [arricchire, impreziosire, ampliare]
    - [impoverire, depauperare, immiserire]

- id: it.action.ennoble
  poles:
    - [nobilitare, elevare, sublimare, innalzare]
    - [degradare, svilire, involgarire, abbrutire]

- id: it.action.embellish
  poles:
    - [idealizzare, mitizzare]
    - [demonizzare, demistificare]

- id: it.action.consolidate
  poles:
    - [radicarsi, attecchire, affermarsi, consolidarsi]
    - [scomparire, decadere, tramontare]

- id: it.action.wither
  poles:
    - [germogliare, fiorire, sbocciare, spuntare, rinverdire, germinare, fruttificare, infiorare, rifiorire]
    - [seccare, appassire, marcire, avvizzire, ingiallire, rinsecchire, ammuffire, putrefare, intristire]

- id: it.action.ripen
  poles:
    - [maturare]
    - [marcire, imputridire]

- id: it.action.sharpen
  poles:
    - [affilare, aguzzare, acuire, affinare]
    - [smussare, ottundere, spuntare]

- id: it.action.soak
  poles:
    - [impregnare, imbevere, inzuppare, intridere]
    - [strizzare, asciugare]

- id: it.action.dig
  poles:
    - [scavare]
    - [interrare, colmare]

- id: it.action.plug
  poles:
    - [tappare, turare, otturare]
    - [stappare, sturare, forare, bucare]

- id: it.action.sheathe
  poles:
    - [rinfoderare]
    - [sguainare, sfoderare]

- id: it.action.moor
  poles:
    - [attraccare, ormeggiare, approdare, ancorare]
    - [salpare]

- id: it.action.kneel
  poles:
    - [inginocchiarsi, prostrarsi, chinarsi, accasciarsi, accovacciarsi, accoccolarsi, accucciarsi, genuflettersi]
    - [alzarsi, rialzarsi, ergersi, drizzarsi]

- id: it.action.lie-down
  poles:
    - [coricarsi, sdraiarsi, distendersi, sedersi, adagiarsi]
    - [alzarsi, levarsi, rizzarsi]

- id: it.action.hurry-off
  poles:
    - [accorrere, precipitarsi]
    - [fuggire, scappare, dileguarsi]

- id: it.action.run
  poles:
    - [correre]
    - [camminare]

- id: it.action.walk-on
  poles:
    - [proseguire, procedere]
    - [fermarsi, sostare, arrestarsi]

- id: it.action.crowd
  poles:
    - [affluire, accalcarsi, assieparsi, confluire]
    - [defluire, disperdersi, sfollare]

- id: it.action.hoard
  poles:
    - [accaparrare, incamerare, accumulare]
    - [distribuire, elargire, spartire]

- id: it.action.usurp
  poles:
    - [usurpare, carpire, estorcere, strappare]
    - [restituire, cedere, concedere]

- id: it.action.redeem
  poles:
    - [riabilitare, riscattare, redimere]
    - [screditare, infamare, disonorare, infangare]

- id: it.action.vindicate
  poles:
    - [legittimare, giustificare, avallare]
    - [delegittimare, condannare, sconfessare]

- id: it.action.instigate
  poles:
    - [istigare, incitare, sobillare, aizzare, indurre, spingere, fomentare, subornare]
    - [dissuadere, trattenere, frenare, distogliere, sconsigliare]

- id: it.action.yield-to
  poles:
    - [assecondare, accontentare, esaudire, compiacere]
    - [contrariare, contraddire, ostacolare, scontentare]

- id: it.action.fulfil
  poles:
    - [realizzare, avverare, concretizzare, esaudire, coronare]
    - [vanificare, frustrare, infrangere]

- id: it.action.undertake
  poles:
    - [intraprendere, accingersi, cimentarsi]
    - [abbandonare, rinunciare, desistere]

- id: it.action.take-on
  poles:
    - [assumersi, addossarsi, accollarsi, sobbarcarsi]
    - [scaricare, sottrarsi, declinare]

- id: it.action.burden
  poles:
    - [gravare, oberare, sovraccaricare, appesantire, onerare]
    - [sgravare, alleggerire, sollevare, alleviare]

- id: it.action.standardise
  poles:
    - [uniformare, standardizzare, omologare, livellare]
    - [differenziare, diversificare, personalizzare]

- id: it.action.generalise
  poles:
    - [generalizzare]
    - [specificare, precisare, particolareggiare]

- id: it.action.mix
  poles:
    - [mescolare, mischiare, amalgamare, miscelare]
    - [separare, distinguere, dividere, smistare]

- id: it.action.dilute
  poles:
    - [diluire, annacquare, allungare, stemperare]
    - [concentrare, addensare]

- id: it.action.centre-on
  poles:
    - [focalizzare, concentrarsi]
    - [divagare, distrarsi]

- id: it.action.adapt
  poles:
    - [adattarsi, adeguarsi, conformarsi]
    - [ribellarsi, opporsi]

- id: it.action.infringe
  poles:
    - [intaccare, ledere, pregiudicare, compromettere]
    - [salvaguardare, preservare, tutelare, garantire]

- id: it.action.dissipate
  poles:
    - [dissipare, diradare, fugare, dissolvere]
    - [addensare, infittire]

- id: it.action.persist-life
  poles:
    - [sopravvivere, perdurare, permanere, resistere, sussistere]
    - [scomparire, estinguersi, sparire, svanire, cessare]

- id: it.action.convoke
  poles:
    - [convocare, riunire, indire]
    - [sciogliere, aggiornare]
  only_near: [assemblea, camere, parlamento, seduta, consiglio, riunione]

- id: it.action.submit
  poles:
    - [presentare, inoltrare, depositare]
    - [ritirare]
  only_near: [domanda, istanza, candidatura, ricorso, richiesta, querela, denuncia]

- id: it.action.anchor
  poles:
    - [ancorare]
    - [disancorare]

- id: it.action.lock-up
  poles:
    - [blindare, sigillare]
    - [forzare, scassinare]

- id: it.action.load-gun
  poles:
    - [armare]
    - [disarmare]

- id: it.action.proceed-smoothly
  poles:
    - [filare, scorrere]
    - [arenarsi, incagliarsi, incepparsi, impantanarsi]

- id: it.action.struggle
  poles:
    - [stentare, arrancare, annaspare, faticare]
    - [riuscire facilmente]

- id: it.action.toil
  poles:
    - [sgobbare, affaccendarsi, adoperarsi, industriarsi]
    - [bighellonare, gingillarsi, baloccarsi, poltrire, vivacchiare, oziare]

- id: it.action.home
  poles:
    - [rincasare, rientrare]
    - [uscire]

- id: it.action.lay-table
  poles:
    - [apparecchiare, imbandire]
    - [sparecchiare]

- id: it.action.saddle
  poles:
    - [sellare]
    - [dissellare]

- id: it.action.gulp
  poles:
    - [ingurgitare, divorare, trangugiare, ingozzare, tracannare]
    - [sorseggiare, centellinare, spizzicare, piluccare]

- id: it.action.streamline
  poles:
    - [snellire, semplificare, alleggerire, sburocratizzare]
    - [appesantire, complicare, burocratizzare]

- id: it.action.sweeten
  poles:
    - [edulcorare, addolcire, indorare]
    - [inasprire, amareggiare]

- id: it.action.soften-heart
  poles:
    - [intenerire, commuovere, impietosire]
    - [incattivire, indurire]

- id: it.action.bend
  poles:
    - [flettere, inarcare, arcuare, incurvare, piegare]
    - [raddrizzare]

- id: it.action.splay
  poles:
    - [divaricare, allargare]
    - [stringere, accostare]

- id: it.action.thicken
  poles:
    - [rassodare, addensare, rapprendere]
    - [ammollare, squagliare, liquefare]

- id: it.action.dye
  poles:
    - [tingere, colorare, tinteggiare]
    - [scolorire, stingere, sbiadire]
