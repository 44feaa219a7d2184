# Loose Italian contrasts: things done to things. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.handling.take-leave
  verdict: review
  poles:
    - [prendere, pigliare, afferrare, agguantare, impugnare, ghermire, acciuffare]
    - [lasciare, mollare, rilasciare, abbandonare, posare, liberare]

- id: it.handling.trap-free
  verdict: review
  poles:
    - [intrappolare, immobilizzare, ingabbiare, imbrigliare, incastrare, impigliare, bloccare, paralizzare]
    - [liberare, sciogliere, sbloccare, svincolare, districare, disincagliare]

- id: it.handling.tie-loose
  verdict: review
  poles:
    - [legare, annodare, allacciare, avvincere, incatenare, vincolare, impegnare]
    - [sciogliere, slegare, liberare, svincolare, disimpegnare, slacciare, snodare]

- id: it.handling.tangle-unravel
  verdict: review
  poles:
    - [aggrovigliare, ingarbugliare, intricare, imbrogliare, avviluppare, intrecciare, arruffare]
    - [districare, sbrogliare, dipanare, sciogliere, chiarire, sgrovigliare]

- id: it.handling.wrap-unwrap
  verdict: review
  poles:
    - [avvolgere, incartare, impacchettare, imballare, fasciare, rivestire]
    - [scartare, svolgere, scoprire, disfare, spacchettare, spogliare]

- id: it.handling.tidy-ruffle
  verdict: review
  poles:
    - [ordinare, sistemare, riordinare, rassettare, assestare, organizzare, razionalizzare]
    - [scompigliare, disordinare, sconvolgere, confondere, disorganizzare, scombussolare, complicare, scombinare]

- id: it.handling.mix-sort
  verdict: review
  poles:
    - [mescolare, mischiare, miscelare, amalgamare, fondere, confondere]
    - [separare, dividere, smistare, scindere, isolare, discernere]

- id: it.handling.compose-undo
  verdict: review
  poles:
    - [comporre, assemblare, formare, costituire, montare, allestire]
    - [disfare, scomporre, smontare, smembrare, smantellare, sciogliere, dissolvere, decomporre]

- id: it.handling.keep-discard
  verdict: review
  poles:
    - [tenere]
    - [sprecare]

- id: it.handling.straighten-twist
  verdict: review
  poles:
    - [raddrizzare, rettificare, drizzare]
    - [distorcere, storcere, torcere, deformare, piegare, curvare, incurvare, contorcere]

- id: it.handling.smooth-crease
  verdict: review
  poles:
    - [lisciare, spianare, stirare, levigare, appianare, distendere]
    - [sgualcire, spiegazzare, increspare, corrugare, stropicciare, raggrinzire, irruvidire]

- id: it.handling.dig-fill
  verdict: review
  poles:
    - [scavare, incavare, svuotare]
    - [colmare, riempire, interrare, ricoprire]

- id: it.handling.bury-unearth
  verdict: review
  poles:
    - [seppellire, sotterrare, interrare, inumare, tumulare]
    - [scoprire]

- id: it.handling.plant-uproot
  verdict: review
  poles:
    - [piantare, radicare, conficcare, impiantare, seminare]
    - [sradicare, estirpare, svellere, divellere, strappare, estrarre]

- id: it.handling.insert-extract
  verdict: review
  poles:
    - [inserire, infilare, introdurre, immettere, ficcare, iniettare, incorporare]
    - [estrarre, togliere, sfilare, levare, cavare, rimuovere, prelevare, espellere]

- id: it.handling.stick-detach
  verdict: review
  poles:
    - [incollare, appiccicare, affiggere, saldare, fissare, appendere, agganciare]
    - [scollare, sganciare, separare, togliere, rimuovere]

- id: it.handling.squeeze-release
  verdict: review
  poles:
    - [stringere, serrare, comprimere, premere, pressare, schiacciare, stipare]
    - [allentare, allargare, rilasciare, dilatare, espandere, mollare]

- id: it.handling.plug-pierce
  verdict: review
  poles:
    - [tappare, turare, ostruire, sigillare, intasare, sbarrare]
    - [aprire, liberare, sgombrare, forare, bucare]

- id: it.handling.soak-dry
  verdict: review
  poles:
    - [impregnare, intridere, irrigare, innaffiare, inumidire, allagare]
    - [asciugare, seccare, prosciugare, inaridire, essiccare, strizzare]

- id: it.handling.melt-thicken
  verdict: review
  poles:
    - [dissolvere, sciogliere, liquefare, diluire, stemperare, fondere]
    - [condensare, addensare, solidificare, coagulare, rapprendere, concentrare, congelare]

- id: it.handling.burn-freeze
  verdict: review
  poles:
    - [ardere, bruciare, avvampare, scottare, infiammare, arroventare]
    - [gelare, ghiacciare, raffreddare, spegnere, congelare, raggelare]

- id: it.handling.polish-dull
  verdict: review
  poles:
    - [lucidare, lustrare, illuminare, rischiarare]
    - [appannare, offuscare, opacizzare, oscurare, annerire]

- id: it.handling.adorn-deface
  verdict: review
  poles:
    - [ornare, decorare, adornare, abbellire, impreziosire, addobbare, guarnire]
    - [deturpare, imbruttire, spogliare, sfigurare, sfregiare, deformare]

- id: it.handling.supply-strip
  verdict: review
  poles:
    - [fornire, dotare, munire, provvedere, rifornire, equipaggiare, corredare]
    - [privare, spogliare, sguarnire, togliere, sottrarre, sprovvedere]

- id: it.handling.seize-return
  verdict: review
  poles:
    - [requisire, confiscare, sequestrare, espropriare, pignorare, usurpare, appropriarsi, impadronirsi]
    - [rendere, restituire, ridare, riconsegnare, cedere, dissequestrare]

- id: it.handling.bestow-withhold
  verdict: review
  poles:
    - [elargire, donare, regalare, concedere, conferire, accordare, assegnare, attribuire, erogare]
    - [rifiutare, trattenere]

- id: it.handling.obtain-forfeit
  verdict: review
  poles:
    - [ottenere, conseguire, procurarsi, acquisire, conquistare, ricavare, recuperare]
    - [perdere, cedere, rinunciare, smarrire, rimetterci]

- id: it.handling.own-lack
  verdict: review
  poles:
    - [possedere, avere, detenere, disporre]
    - [perdere, necessitare]

- id: it.handling.use-shelve
  verdict: review
  poles:
    - [usare, utilizzare, adoperare, impiegare, sfruttare, avvalersi, usufruire]
    - [accantonare, dismettere, trascurare, tralasciare, scartare]

- id: it.handling.write-erase
  verdict: review
  poles:
    - [scrivere, annotare, registrare, incidere, segnare, trascrivere, iscrivere]
    - [cancellare, depennare, radiare, espungere]

- id: it.handling.cut-join
  verdict: review
  poles:
    - [tagliare, recidere, troncare, mozzare, spezzare, lacerare, strappare]
    - [unire, attaccare, congiungere, cucire, ricucire, saldare]

- id: it.handling.crumble-compact
  verdict: review
  poles:
    - [sbriciolare, frantumare, sgretolare, triturare, polverizzare, spezzettare, frammentare]
    - [compattare, ricomporre, unire, agglomerare, consolidare]

- id: it.handling.prop-fell
  verdict: review
  poles:
    - [sorreggere, reggere, puntellare, sostenere]
    - [demolire, mollare, scalzare, minare]

- id: it.handling.load-relieve
  verdict: review
  poles:
    - [gravare, oberare, sovraccaricare, appesantire, addossare, accollare]
    - [sgravare, alleggerire, sollevare, esonerare, liberare, scaricare]

- id: it.handling.absorb-emit
  verdict: review
  poles:
    - [assorbire, aspirare, risucchiare, inghiottire, ingerire, assimilare]
    - [emettere, espellere, emanare, rigettare, sprigionare, sputare, rilasciare]

- id: it.handling.refine-coarsen
  verdict: review
  poles:
    - [affinare, raffinare, perfezionare, ingentilire, dirozzare]
    - [peggiorare, guastare, involgarire, imbarbarire, abbrutire]

- id: it.handling.sharpen-blunt
  verdict: review
  poles:
    - [affilare, aguzzare, acuire, appuntire]
    - [smussare, spuntare, ottundere, arrotondare]

- id: it.handling.shelter-expose
  verdict: review
  poles:
    - [riparare, proteggere, schermare, coprire, tutelare, salvaguardare]
    - [scoprire, minacciare, insidiare, compromettere]

- id: it.handling.dazzle-shade
  verdict: review
  poles:
    - [abbagliare, accecare]
    - [schermare, ombreggiare]

- id: it.handling.salt-sweeten
  verdict: review
  poles:
    - [salare]
    - [addolcire]

- id: it.handling.ajar-wide
  verdict: review
  poles:
    - [socchiudere, accostare]
    - [spalancare]

- id: it.handling.fence-open
  verdict: review
  poles:
    - [recintare, cingere, accerchiare, circondare]
    - [aprire, liberare]

- id: it.handling.curl-flatten
  verdict: review
  poles:
    - [arricciare, ondulare]
    - [lisciare, stirare, spianare]

- id: it.handling.tilt-right
  verdict: review
  poles:
    - [inclinare, piegare, chinare, reclinare]
    - [raddrizzare, rizzare, sollevare, alzare]

- id: it.handling.whiten-blacken
  verdict: review
  poles:
    - [imbiancare, sbiancare, candeggiare]
    - [annerire, scurire, tingere]

- id: it.handling.colour-fade
  verdict: review
  poles:
    - [colorire, colorare, tingere, abbronzare]
    - [scolorire, sbiadire, stingere, impallidire]

- id: it.handling.store-release
  verdict: review
  poles:
    - [immagazzinare, stoccare, stivare, riporre]
    - [prelevare, smaltire, estrarre, distribuire]

- id: it.handling.rob-repay
  verdict: review
  poles:
    - [derubare, rapinare, depredare, saccheggiare, trafugare, scippare, svaligiare, frodare]
    - [restituire, risarcire, rendere, donare, rimborsare]

- id: it.handling.reuse-scrap
  verdict: review
  poles:
    - [riciclare, riutilizzare, recuperare]
    - [rottamare, buttare, gettare, sprecare, cestinare]

- id: it.handling.pile-dock
  verdict: review
  poles:
    - [cumulare, sommare, totalizzare, conteggiare]
    - [detrarre, sottrarre, dedurre, scalare, defalcare]
