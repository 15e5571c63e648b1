import type { Phrasebook } from "./phrasebook";

export const portuguese: Phrasebook = {
  offer: `
    oferecemos, ofereço, fornecemos, (ajudamos|ajudo) … (empresas|você|negócios)
    (podemos|posso) (te |lhe |)(ajudar|colocar)
    (somos|sou) … (agência|especialistas?|fabricantes?|freelancer), (apresentar|oferecer) … noss*
    noss(o|a)s? … (serviços|preços|agência|catálogo|planos|pacotes|plataforma|ferramenta|desenvolvedores)
    (colocamos|criamos) (o |a |)(seu|sua), à venda
    (criamos|desenvolvemos|fazemos|entregamos|cuidamos|trabalhamos com)
    temos … (planos|pacotes|listas?|soluç*), meus serviços, (podemos|posso) (enviar|divulgar|criar|gerar)
    estou (liberando|oferecendo)`,
  promise: `
    (aument*|dobr*|melhor(e|ar)|alavan*|impulsion*|reduz*|tripli*) (o |a |os |as |)(seu|sua|seus|suas)
    (seu|sua|seus|suas) (vendas|concorrentes|faturamento|visibilidade|tráfego)
    mais (clientes|vendas|visitas|seguidores), (primeira página|topo) do google
    (seu|vosso) site … (não aparece|não está|poderia|erros|lento), para (o |a |)(seu|sua) (negócio|empresa)
    leads qualificados, como a sua, (quer|deseja|gostaria de) (vender|aumentar|atrair|economizar), economize
    sua empresa … (pode|merece|aparec*), divulgue (o |a |)(seu|sua)
    (seu|seus|sua|suas) (clientes|marca|anúncio|negócio|conversões), (triplica|dobra|aumenta) (as|os|o|a)`,
  opener: `
    (visitei|analisei|encontrei|analisando) (o |)(seu|vosso) site, (notei|percebi|reparei) que
    (caro|prezado|querido) (amigo|cliente|usuário|utilizador), você sabia, # minutos, vi (que|o seu|seu)
    parceria, (da|na) sua região`,
  aboutYou: `(seu|sua|seus|suas) *`,
  prompt: `
    (tem|teria|tiver|tenha) interesse, posso (te |lhe |)(enviar|mandar), responda … (sim|este|quero)
    (conversa|reunião|chamada) (rápida|de # minutos), clique (aqui|no|em|abaixo)
    (compre|cadastre-se|registe-se|jogue|garanta|acesse|aproveite|solicite) (já|agora|hoje|aqui|o|seu|sua)
    (chame|chama|fale) … (whatsapp|telegram|zap), link abaixo
    (saiba mais|confira|conheça|experimente|baixe|peça|acesse), entre em contato, faz sentido
    (vamos|podemos|bora) (conversar|marcar|agendar), posso (te |lhe |)(mostrar|ligar|apresentar|explicar)`,
  optOut: `
    descadastr*, não (deseja|quiser|quer) (mais |)receber, responda (sair|parar)
    cancelar (a |)(inscrição|subscrição)`,
  wares: `
    tráfego pago, criação de sites?, empréstimos?, apostas, cassinos?, investimentos?
    disparos? (em massa|de whatsapp), listas? de (e-mails|contatos), (loteria|lotaria), herança, pix
    consórcio, energia solar, marketing, inteligência artificial, formulários? de contato`,
  hype: `
    grátis, sem (compromisso|custo|risco), garantid(o|a)s?, # % de desconto, promoção
    (só|apenas|somente) hoje, vagas limitadas, imperdível, em (até |)(24|48) horas, parabéns, # %
    descontos?, exclusiv*, imediat*, bônus, a partir de, melhor preço, por apenas, # dias grátis, automátic*
    ofertas?, # mil`,
  lure: `
    (rodadas|giros) grátis, bônus de (boas-vindas|# %), sem receita, entrega discreta
    (mulheres|garotas) (solteiras|quentes|safadas), minhas fotos, (perca|emagreça) #`,
  windfall: `
    (você|voce) (foi |)(ganhou|selecionad*|sortead*|contemplad*), foi (selecionad*|sortead*)
    (falecido (cliente|marido)|cliente falecido), mesmo (sobrenome|apelido), # milhões de (dólares|euros)
    resgat* (o |)seu, pré-aprovado, sem consulta, negativados?, ganhe, renda (extra|passiva)
    (lucros?|retornos?|rendimentos?) (garantid*|diári*|de #)`,
  threat: `
    (sua|seu) … (conta|caixa|domínio|senha|cartão|acesso|cpf|cnpj) … … (suspens*|bloquead*|desativad*|cancelad*|expir*|cheia)
    (verifique|confirme|atualize|regularize) … (seu|sua|seus)
    evitar (o|a) (bloqueio|suspensão|cancelamento), sua encomenda, (invadi|hackeei) (o |)seu
    evite (o|a) (bloqueio|suspensão|cancelamento|multa|protesto)
    (débito|pendência)s? (em aberto|no seu|em seu), regulariz*, taxa (alfandegária|de liberação)`,
  request: `
    (precisamos|preciso|procuramos|estamos procurando)
    vocês (fazem|oferecem|têm|atendem|instalam|trabalham), (podem|poderiam|conseguem), (um|o) orçamento
    uma cotação, quanto (custa|custaria|fica), (o|do|no) curso
    noss(o|a)s? … (escritórios?|rede|servidor*|funcionários|clínica|loja|armazém), meu currículo, estágio
    (queremos|gostaríamos de|gostaria de) (um|uma|contratar|trocar|instalar|saber), vcs
    qual (é |)o (valor|preço), dá para, (anexo|segue) … (fatura|nota fiscal)
    gostaria de (agendar|fazer|me inscrever)`,
  concern: `
    nosso (site|sistema|e-mail), meu (computador|notebook|filho|e-mail), impressora, cabeamento
    não (funciona|conecta|abre), desde (ontem|segunda), técnico, para nós, computadores, (cai|caiu|caindo)
    (muito|está|tá) lent(o|a), (sua|vossa) proposta, seus (pacotes|preços)`,
  report: `
    (é|será) … (golpe|burla|fraude|verdadeiro|legítimo)
    (recebemos|recebi|recebeu|recebendo|receber) … (este|esta|esse|essa|isto|isso|um e-mail|uma mensagem|e-mails|mensagens)
    o que (devemos|devo) fazer, golpes?, burla, (clicou|cliquei|clicamos)`,
};
