export const offerDraft = (_box) => {};
