# Loose Italian contrasts: change and its causes. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.change.change-keep
  verdict: review
  poles:
    - [cambiare, mutare, modificare, trasformare, alterare, variare, stravolgere, rivoluzionare, riformare]
    - [mantenere, conservare, preservare, rispettare, perpetuare]

- id: it.change.persist-fade
  verdict: review
  poles:
    - [durare, perdurare, persistere, permanere, sussistere, sopravvivere, continuare]
    - [finire, svanire, scomparire, estinguersi, terminare, passare, sparire]

- id: it.change.establish-revoke
  verdict: review
  poles:
    - [stabilire, istituire, decretare, fissare, instaurare, promulgare, indire]
    - [revocare, annullare, abolire, abrogare, sopprimere, disdire, cancellare]

- id: it.change.restore-zero
  verdict: review
  poles:
    - [ripristinare, ristabilire, reintegrare, ricostituire, riattivare]
    - [azzerare, abolire, annullare, eliminare, sopprimere, interrompere]

- id: it.change.cause-prevent
  verdict: review
  poles:
    - [causare, provocare, determinare, suscitare, scatenare, innescare, originare, cagionare, produrre, generare]
    - [bloccare, reprimere, soffocare]

- id: it.change.create-wipe
  verdict: review
  poles:
    - [ideare, inventare]
    - [distruggere, annientare, demolire, disfare, annullare, cancellare]

- id: it.change.thrive-languish
  verdict: review
  poles:
    - [prosperare, fiorire, progredire, svilupparsi, evolvere, rifiorire, attecchire]
    - [languire, decadere, deperire, declinare, regredire, appassire, ristagnare]

- id: it.change.ripen-rot
  verdict: review
  poles:
    - [sbocciare, germogliare, maturare]
    - [sfiorire, avvizzire, seccare, morire]

- id: it.change.succeed-founder
  verdict: review
  poles:
    - [riuscire, trionfare, sfondare, affermarsi, spuntarla, prevalere, imporsi]
    - [fallire, naufragare, soccombere, perdere, cedere, arenarsi]

- id: it.change.complete-drop
  verdict: review
  poles:
    - [completare, ultimare, compiere, concludere, coronare, terminare]
    - [interrompere, sospendere, abbandonare, tralasciare, iniziare, abbozzare]

- id: it.change.undertake-quit
  verdict: review
  poles:
    - [intraprendere, avviare, inaugurare, esordire, debuttare, intavolare]
    - [chiudere, abbandonare, ritirarsi]

- id: it.change.resume-suspend
  verdict: review
  poles:
    - [ricominciare, riavviare, rinnovare, ripetere]
    - [sospendere, interrompere, smettere, cessare, troncare]

- id: it.change.insist-desist
  verdict: review
  poles:
    - [insistere, perseverare, ostinarsi, accanirsi, impuntarsi, incaponirsi]
    - [desistere, rinunciare, cedere, arrendersi, mollare, smettere]

- id: it.change.try-give-up
  verdict: review
  poles:
    - [tentare, provare, sforzarsi, adoperarsi, prodigarsi]
    - [rinunciare, desistere, astenersi, arrendersi, disinteressarsi]

- id: it.change.act-abstain
  verdict: review
  poles:
    - [agire, intervenire, operare, reagire, partecipare]
    - [astenersi, oziare, subire, disinteressarsi, estraniarsi]

- id: it.change.work-idle
  verdict: review
  poles:
    - [lavorare, faticare, affaccendarsi, industriarsi]
    - [riposare, bighellonare]

- id: it.change.function-jam
  verdict: review
  poles:
    - [funzionare]
    - [incepparsi, guastarsi, bloccarsi, rompersi, fermarsi]

- id: it.change.adapt-rebel
  verdict: review
  poles:
    - [adattarsi, adeguarsi, conformarsi, rassegnarsi, uniformarsi, sottostare, piegarsi]
    - [opporsi, resistere, reagire, insorgere]

- id: it.change.balance-upset
  verdict: review
  poles:
    - [equilibrare, bilanciare, pareggiare, compensare, livellare, stabilizzare]
    - [squilibrare, sbilanciare, destabilizzare, scompensare]

- id: it.change.equate-differentiate
  verdict: review
  poles:
    - [uniformare, omologare, equiparare, eguagliare, assimilare, parificare, accomunare, standardizzare]
    - [differenziare, distinguere, diversificare, discriminare, contrapporre]

- id: it.change.match-differ
  verdict: review
  poles:
    - [coincidere, corrispondere, combaciare, collimare, somigliare, equivalere, concordare]
    - [differire, divergere, contrastare, discordare, stonare, stridere, differenziarsi]

- id: it.change.abound-lack
  verdict: review
  poles:
    - [abbondare, pullulare, brulicare, traboccare, eccedere, avanzare]
    - [scarseggiare, mancare, difettare]

- id: it.change.appear-vanish
  verdict: review
  poles:
    - [presentarsi, profilarsi, figurare]
    - [sparire, svanire, dileguarsi, eclissarsi, scomparire, nascondersi]

- id: it.change.stand-out-blend
  verdict: review
  poles:
    - [spiccare, risaltare, distinguersi, eccellere, primeggiare, brillare]
    - [confondersi, mimetizzarsi, sfigurare, scomparire]

- id: it.change.ease-hamper
  verdict: review
  poles:
    - [snellire]
    - [ostacolare, intralciare, impedire, contrastare, osteggiare, boicottare, frenare, inibire]

- id: it.change.solve-muddle
  verdict: review
  poles:
    - [risolvere, dirimere, sanare, appianare, rimediare, ovviare]
    - [complicare, aggravare, ingarbugliare, peggiorare]

- id: it.change.revive-depress
  verdict: review
  poles:
    - [risollevare, rianimare, rincuorare, rinfrancare, rivitalizzare, ravvivare, animare]
    - [deprimere, abbattere, avvilire, prostrare, mortificare, fiaccare, spegnere]

- id: it.change.exhaust-refresh
  verdict: review
  poles:
    - [sfinire, spossare, stremare, logorare, estenuare, fiaccare, sfiancare]
    - [rigenerare]

- id: it.change.use-up-replenish
  verdict: review
  poles:
    - [esaurire, consumare, dilapidare, sperperare, dissipare, scialacquare]
    - [reintegrare, ricostituire]

- id: it.change.limit-widen
  verdict: review
  poles:
    - [limitare, circoscrivere, delimitare, confinare, contenere, restringere]
    - [estendere, ampliare, allargare, espandere, generalizzare, diffondere]

- id: it.change.add-omit
  verdict: review
  poles:
    - [aggiungere, includere, comprendere, annoverare, allegare, accludere, contemplare]
    - [omettere, escludere, togliere, eliminare, tralasciare, espungere]

- id: it.change.hasten-defer
  verdict: review
  poles:
    - [affrettare, sollecitare, accelerare]
    - [rimandare, rinviare, differire, procrastinare, ritardare, dilazionare, prorogare]

- id: it.change.benefit-harm
  verdict: review
  poles:
    - [beneficare, avvantaggiare, convenire]
    - [nuocere, danneggiare, ledere, pregiudicare, svantaggiare, penalizzare]

- id: it.change.save-doom
  verdict: review
  poles:
    - [salvare, redimere, riscattare, riabilitare]
    - [dannare, condannare, rovinare, perdere]

- id: it.change.purify-taint
  verdict: review
  poles:
    - [purificare, depurare, bonificare, risanare, disinfettare, purgare]
    - [contaminare, infettare, inquinare, corrompere, ammorbare, contagiare, avvelenare]

- id: it.change.accustom-wean
  verdict: review
  poles:
    - [abituare, assuefare, avvezzare]
    - [disabituare, disassuefare, svezzare]

- id: it.change.faint-revive
  verdict: review
  poles:
    - [svenire, tramortire]
    - [rinvenire, riaversi, riprendersi, rianimare]

- id: it.change.sate-starve
  verdict: review
  poles:
    - [saziare, sfamare, alimentare, rimpinzare]
    - [affamare, digiunare]

- id: it.change.happen-lapse
  verdict: review
  poles:
    - [avverarsi, realizzarsi, concretizzarsi, compiersi]
    - [sfumare, svanire, fallire]

- id: it.change.carry-out-neglect
  verdict: review
  poles:
    - [eseguire, attuare, effettuare, adempiere, espletare, applicare, svolgere]
    - [trascurare, omettere, tralasciare, disattendere, eludere]

- id: it.change.regulate-derange
  verdict: review
  poles:
    - [regolare, calibrare, normalizzare, regolarizzare, armonizzare, allineare]
    - [sregolare, alterare, scombinare, sconvolgere, disallineare]

- id: it.change.simplify-complicate
  verdict: review
  poles:
    - [semplificare, schematizzare, sveltire, sfrondare]
    - [complicare, appesantire, aggravare, intricare]

- id: it.change.loom-recede
  verdict: review
  poles:
    - [incombere, sovrastare, minacciare, approssimarsi]
    - [allontanarsi, dileguarsi, svanire]

- id: it.change.belong-fall-outside
  verdict: review
  poles:
    - [rientrare, appartenere, attenere, riguardare, concernere]
    - [esulare, prescindere]

- id: it.change.precede-ensue
  verdict: review
  poles:
    - [precedere, preludere, preannunciare, premettere, anteporre]
    - [seguire, conseguire, succedere, posporre, susseguire]

- id: it.change.enact-lapse
  verdict: review
  poles:
    - [vigere, valere, decorrere]
    - [decadere, scadere, cessare]

- id: it.change.rehabilitate-ruin
  verdict: review
  poles:
    - [rivalutare, riqualificare, valorizzare, rilanciare]
    - [svalutare, deprezzare, svilire, affossare, declassare]

- id: it.change.meddle-keep-out
  verdict: review
  poles:
    - [interferire, intromettersi, ingerirsi, immischiarsi, impicciarsi]
    - [disinteressarsi, astenersi, estraniarsi, defilarsi]

- id: it.change.erode-build
  verdict: review
  poles:
    - [corrodere, erodere, intaccare, rodere]
    - [consolidare, rafforzare, preservare, rinforzare]

- id: it.change.modernise-age
  verdict: review
  poles:
    - [modernizzare, ammodernare, rinnovare, aggiornare, svecchiare, attualizzare]
    - [invecchiare, conservare]

- id: it.change.pervert-respect
  verdict: review
  poles:
    - [snaturare, storpiare, stravolgere, travisare]
    - [rispettare, preservare, rispecchiare]
