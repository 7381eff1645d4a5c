import {Box, Text} from 'ink';

/** Draws one of the `trees` of frames.ts. */
export const Tree = ({tree}) => (
  <Box flexDirection="column">
    {tree.map((box, index) => (
      <Box key={index} flexDirection="column" {...box.props}>
        {box.paragraphs.map(({wrap, spans}, line) => (
          <Text key={line} wrap={wrap}>
            {spans.map((span, part) => (
              <Text key={part} {...span.props}>
                {span.words}
              </Text>
            ))}
          </Text>
        ))}
      </Box>
    ))}
  </Box>
);
