// What is printed on the cards, in the viewer's language.
import { paragraph, t } from '../../i18n/language.svelte';
import { gameInfo } from '../../net/shelf';
import type { DintaoFacts, Village } from '../../protocol';

export const facts = () => gameInfo('dintao').facts as DintaoFacts;

/** How near a player is to calling 開館. */
export const cardsInTroupes = (village: Village) =>
  village.troupes.flatMap((troupe) => troupe.cards).length;

export function aboutCard(name: string): { title: string; text: string } {
  const card = facts().cards[name];
  const parts = [
    card.skill !== 'none' &&
      t('dintao.about.skill', { does: t(`dintao.skill.${card.skill}.does`) }),
    card.sea_creature && card.roles.length > 0 && t('dintao.about.sea', { roles: card.roles }),
    card.roles.length > 1 && t('dintao.about.two-roles'),
    t('dintao.about.troupes', { troupes: card.troupes }),
    card.elite && t('dintao.about.elite'),
  ];
  return {
    title: t(`dintao.card.${name}`),
    text: paragraph(parts.filter((part) => part !== false)),
  };
}

export function aboutTroupe(name: string): { title: string; text: string } {
  const { points, effect } = facts().troupes[name];
  const does = t(`dintao.effect.${effect}.does`);
  return { title: t(`dintao.troupe.${name}`), text: t('dintao.about.troupe', { points, does }) };
}

export function aboutAchievement(name: string): { title: string; text: string } {
  const text = t('dintao.about.achievement', { name, points: facts().achievement_points });
  return { title: t(`dintao.achievement.${name}`), text };
}
