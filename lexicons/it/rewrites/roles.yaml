# lexicons/es/rewrites/roles.yaml explains the keys.
parties:
  - [proprietario, locatore, padrone]
  - [inquilino, conduttore, locatario, affittuario]
  - [azienda, datore, impresa, ditta, società]
  - [lavoratore, dipendente, impiegato, operaio, lavoratrice]
  - [medico, dottore, dottoressa]
  - [paziente, malato]
  - [insegnante, maestro, docente, professore, professoressa]
  - [studente, alunno, allievo, studentessa]
  - [famiglia, genitore]
  - [bambino, minore, figlio]
  - [comune, municipio]
  - [cittadino, residente, abitante]
  - [polizia, agente, poliziotto, guardia]
  - [giudice, magistrato, tribunale]
  - [avvocato, legale, difensore]
  - [banca]
  - [cliente, consumatore, utente]
  - [compratore, acquirente]
  - [venditore, commerciante, negozio, negoziante]
  - [conducente, autista, guidatore]
  - [viaggiatore, passeggero]
  - [pedone, passante]
  - [detenuto, carcerato, prigioniero]
  - [scuola, istituto]
  - [governo, ministero]
  - [regione]
  - [assicurazione, assicuratore, compagnia]
  - [marito]
  - [ospedale, clinica]
giving: [dare, pagare, versare, corrispondere, consegnare, restituire, ridare, rimborsare, risarcire, inviare, mandare,
  trasmettere, spedire, fornire, prestare, erogare, avvisare, comunicare, notificare, informare, chiamare, allertare, avvertire]
receiving: [ricevere, riscuotere, percepire, ottenere, ereditare, subire, comprare, acquistare, imparare, perdere, dipendere, incassare]
mutual: [sposare, riunire, parlare, concordare, coincidere, sembrare, incontrare, avere, essere, piacere, vivere, restare, servire, andare]
deeds:
  - [aiutare, salvare, soccorrere, trarre, assistere, curare, rianimare, proteggere, difendere]
  - [aggredire, picchiare, colpire, attaccare, ferire, accoltellare, maltrattare, spingere]
  - [derubare, rubare, rapinare, scippare, truffare, ingannare, imbrogliare]
  - [denunciare, querelare, accusare]
  - [multare, sanzionare, punire, condannare]
  - [insultare, minacciare, molestare, intimidire, umiliare, offendere]
  - [arrestare, fermare, catturare]
  - [licenziare, espellere, cacciare, sfrattare]
to_reader: >
  (ti|vi|la|le) (ri)?(chiam|telefon|contatt|scriv|avvis)(a|ano|iamo|erà|eranno|eremo), (ri)?(chiamar|telefonar|contattar|avvisar)(ti|vi|la|le),
  in contatto con (te|lei|voi), (sar|verr)* (ri)?(contattat|chiamat|avvisat)*, (ricev*|aspett*|attend*) (una|la|la nostra) (telefonata|chiamata)
from_reader: >
  (?<!si )(chiama|chiami|chiamate|chiamare|chiamerai|contatta|contatti|contattate|contattare|contatterai) (tu |lei )?(il|lo|la|l|i|gli|le),
  (telefona|telefoni|telefonate|telefonare|telefonerai|scrivi|scriva|scrivete) (tu |lei )?(a|al|allo|alla|all|ai|agli), (mettiti|mettersi|metterti|mettetevi) in contatto, chiamaci, contattaci
