format: 1
description: Deep blue and yellow dashes
credit: Vincent van Gogh, The Starry Night (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, The Starry Night (1889)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: fe73793734e61952
    ks: -10
    style-size: 512
    values: |
      WJKwP3a/5D4KoUY/3FsZP+yLyT7+6Sg/3iH1PmC3P74crX4+Ul6cPzBC9D+wI4Q/mgIiPwTkIr5g
      KF0+rIAIvsrXTD9PmLc/mn+PP/hJ1j8iNRc/4n6APjBjVb7l1Jk/Msj1P/O+ej9ocA4+f0lVP97y
      mT4afyo/puO1P27UWj+0FEc/iok/Pyx4ij7wgl4/iCoRPvnoHj/gF+I92E1IP13vPT/xGQo/nE0o
      vuInEj8QvYY/kKr4PljNgD9yCdo+6AhcPlxMAz99/Rs/9DFCP1KJcT9g5Ls/aI62P3i1ZT+Th4M/
      umuJPnKvzT4TVVU/DBMHP7gsRD8UjTo/2eQCP4a4rT8y1z4/kuE/P0P2xz+42rI9NhmQPyIXFz9a
      SmE/4t9DPxSumT72Odw+1+gdP611ET+Xo3o/yNPgPlQHQD8IRJk/1lAbPwivTz9ghIu8/aD6P3jZ
      gz+oTfw+9p3bPsRpdz5a6+4/ZOoXQGjUOT+IdY4+Cm0lP0wXwj7oRiC/vCsOPgZ/aT8Iu3g+WZtg
      P3Vvxj/AUoQ+HjqbP/q6AT8WjlU/WgV3Pw4Jxz728so+RNMiPnZY5T4MwSs/bL9DP2J4Tz9SZhI/
      ZaIZP7vphT+8sp8+oIUEPsrHXz+jmzk/PN2RP4hxTT/Y8N0+EEJEvmusIT+Ift8+6LfCPx8m+D4k
      DGA/OBusP5j3pj+G+wE/ADz6Pmg/xz4g70y9oAbKP7Rhij4NQYY/2MPaPpHqCz9GoQ8/Hu0HP1zw
      Fj7iY0I/LrYLP0C1ALz6qrU/IIUsPvRmuT50WCs/mc5fPz8wdD+C46o++U59P0ACUj6U1MA/0CwK
      PxNRaD+APVA9jgloP+GZUD8OaFE/tBwUv6Y7FT8kW1k/+O/cPk5HAT8cfTc/kQ+EP9YX0z+a7dE/
      NP91P1ZjKD9fcHk/AAsAvNKEPz9wx7E/VpqVP4imLT9AWnY93sMrP58wVD/84wpA/gCkP0OsXz8c
      Fao+sJmEPlcDbj9EiF4/TEQBQBK85T7mmeY+GLXtPg51Nz+4+SQ/XrgIPwr2UT8B5UU/QlMDP9HN
      Sz8Mzfo+dLQzP/ivFD94LBc/7NUKP1R/rj/80Z4/XGBFPyINUz+l1Fw/VVlFPxK1lD8CgTM/I9Ao
      P3QULT+4mTU/rJcuP84aOT+yZU0/hNowP6rYOD8UKCM/v38uP2pQIT+CVEA/nX0WPxgvNz+y7s0+
      yn4zP4BlFz/AIiA/tH4vP3wvOj9c2h0/2DjyPkraJz+FwkU/ps1QPzi7GD/RpTE/Fo1jP9eYWz8S
      0lw/Fqy6Pur0ED/+d4g+CtAqP/tXWT8+gnA/X1QSPyXlgD/4Fx4/FNE7PzKbJj/ggk4/YfJMP0JR
      gD5Ncxc/YI47P6nSYz+s7Ss/p49hP2OoHT9qhzY/5ni6PtgQGT+3Q4c/8IEEPcSmPD+/GgY/4fxv
      P2LMPz8C9So/qKQlP2FlFj8bRFw/lwcaP8KVMT9M7Os+W2MmP+QmMj8TwUE/jGIEPxjrUz8X+ls/
      I2ACP147Zj+Sgig/KXA1P+QdRj/CfB0/fGYXPwNKDj+AXxU/b+kSP4ImIj/DzDY/5hYoPzBTXj/T
      RUw/YOQtP/4/Jz/OYw8/EI1jP9TY7T522yM/7j1xPyxiVD+aLRg/EP01P+djVD+KvUo/43cXP1hP
      6j7yTjc/6vHXPrJ1Mz9KlQ0/KPpXP+0VNz9GXiA/QGJ9P9DZRj/wUxM/mgExP3oUEz8DLYE/sXSG
      P5WwGD+XwxI/bcdOPxHqYT96yjE/rhEYP0QnMz/z6W8/KWCKP1q2ij9tPF8/ADQ1P3AGUj/acHo/
      A3iPP+I2Tj+0nHw/4MUHPyTuZj9K5l8/o+VAP1LHJz8KHDs/5DJIP/X6Vj+Nrio/behdP1ugVT9C
      Tmc/xz1wP6iIOj+giFI/PLaEP0aAbT8U/kE/J7NOP8ceUD/6Nzw/3CU9PwRqST/WsFY/rllkP2kU
      Rz/IyZ0/O8JJP5+iij/ImV0/nPM2P/OZQD8CFFs/alEBP2jxOT91f2I/jOdEP+DuYz/0NzM/vQaM
      P7MKbj+K5lQ/GMmHP4rnfT+k/ws/2vOUP5PART9Tj1k/+sRQP4W4mT9MGS8/h05qP+kQQT+XSkA/
      0kQcP+zISj80Hlc/nxoQP1APKD9gsEk/PvWTP7qROT9N5ms/fIJPP6mWcj/4lkw/OP9uPw2GRD+Q
      eIg/mokzPwRiTj9kn2o/72BcP3qFNT+G1zE/PVxUP6ZERj+ZXmQ/3zuMP+NsYj+9ACw/AmE2P/fu
      Qz9Lhjk/XZxGP0qXbj+8UWk/qKhsP+gWXT97RIA/Zg9hP7xsbz+2RTc/tJUiP2lyaT9GVjs/gfYl
      P9Uvgz+OMn0/6oZePyhYZD+3PRo/sjQlP73BcD+e0T8/5yJSP9REFD9Z8mY/GrFJPxg2Tj8cumQ/
      X1RLP0w1Iz9DR5s/giE3P5K3Sz96v3o/srFcP06+fD8ZIzk/lWJZP0YnRD/gyYA/lOFiPzH4XT/t
      0kw/7HNIP7G6Kj9Cq1Y/2HFEP25QMT+JIIo/QqRZP2uJnT9nRks/uIhlP/B/FD9kxiw/qigXPw0G
      dD/KkoA/cLGFPyVsTz8rlFI/qtcvPz9OeT+ACEI/ZiN6P2oAKj91eVs/3CFsPzgYKD9Cdjs/YWNd
      P3K9KT/S4is/eOpmP+88RT+HEX8/Kt8vP/P9Hj8Y5VE/rF+BP/T7Rj/onjU/2vZqP7WVXT98g0o/
      CViIP+lCRz+S7jo/Nu5TP2DnXT/6olg/PbIoP1aIUD9A7Wc/MQmmPz6QmT99ZYY/jkhOP9PZRz8a
      7Uw/ygYdPyeagz9+TCg/NoNsP6DKXj+JzF4/CHQzP5VhZD++iyM/bESBP/bFUT8wyFw/uF5AP1Fx
      jj+oOHw/5EBKP2RDXz/V4kE/Og5ZPz20iz+cZzM/x1lPP1QxLD/+OX4/1vE6P/BHRT9Hi0c/JEE8
      Px0tXT8kFFE/SlA0P3ohWj/COAk/PAkvPx8mST/41nE/fFxUP98kYj/jskQ/9uw6P3L1kT84hDY/
      HEOaP8bmRT8Sqlo/MgV7PwKPaj8BnEE/+tFJP3v0qj9fXV8/ECNYPwZvYT8UwqU/ULVUP8i9kD81
      Fkg/gPygP4YWJz/abRc/raxbP9KomT8qWXI/1E1gP4Uqtz/EWXk/JFw6P7Kfoj+H9p8/wlQvP0fs
      cz9k8Ig/WgpNP8ogoT8LzYE/dDCIP/bIGj9k45Y/+Q+eP/srqj9z2K8/gyahP96+Oz+Intc/xBNp
      P/IahD+POkw/mw+HP4swdD8leoI/OBOQPwrYoj803pc/8cbFPw73Jj8XnZs/x+A9P3oTiz+ZGFU/
      TvWHPxxIyj8I4Ag/OeqvP4K8Hj9+GZo/svM5P0Pboj/xmXI/QleGPzUZgD9IKIk/5MJFP2ZVQT/p
      TZI/v9F4PzHZSj9H5GQ/XI5FPyJX+T5EWzQ/Lu1LP8z0Ez9SAmc/siNIP3vMZj8AW38/KJShPxaW
      Yz8M3YA/yLZjPw6ELz+aDWs/epetPxVSrj/Lo4s/+bqQP9dihz8rXqw//nY/P7/khD+qSwRAOovC
      PyKgOj+GwGs/BIgoP0rAPz8uPEo/HiKmPxxtYj8CtyU/X4RRP9RCOD9T0Rs/ijNqP3hecD/zEqE/
      L22DPyTlbz96vjE/JtdLPx6piz+286A/vJhuP2IcYT9ClIo/OzWIP8Blcj/ozDY/HE5CPod9jj+W
      r1A/ZEVEPxjTTz/v6oA/UnZyP4f2Pj+jkIw/CHOePx7jYz/KQJI/A7V/PykAhT8A9DQ/qXbLP8tt
      dj8rWV0/R1oyP3e9hD8NiIo/UdmXP/QERT+XGBc/vEpZP0ZOeD9LVpc/H5idPzLJyz8p0kk/bF2L
      P2yqZD/+vDQ/hEgtP0imgT961mA/vYjLP+Rkyj/dfHw/4TssP6YfID8OWo8/SBRSP4m9nT/qtU0/
      2QiXP6KSTj9BqIo/Eg0OP7mzaD9GZU8/NOGAP2LSbj/cZjk/iZubP6TCWz9Xw0k/IKNqP6IwrT+m
      +3c/MmyFP5ijRD++7XA/OCM+P4CoXT/haXM/kSpXP1I8+T5E7pU/zxKHP7uPjj+utHA/KlUTP16o
      fz89zJE/ZF3FP2A3Lz/ECxE/LgYOP9ag5D4qavA+wxIJP5y7Rj+ovZw+TvQfP6zScT90yCs+BF6c
      PsJ0qz4Wy6o+BuMBP3jc8j4N/4I/yHAaP55fJz9cnpc+WB4CvsCUSj8Isd89wvCmP1hSuz5AfY29
      GNFGPyFFEj/IfNQ/yTKkP1VSrj+eZo4/J0yJP0AVez/lpnI//hL0PnSnlD+AjBtA7jjhPyC1ej8G
      Vj4/BcqBP0Hepz8qQyA/xIUePxWGdz+2m8w/6CegP12amj+W6sI/ZRLLP2pntj/UDB8/xpAQPxMD
      qz86Npc/d5IXQKOynz/ZIKo/LulIP8VAYL7EeMi8yYlmvBQIkD4M1A+7K8iHvbvUxDzKiXq+PyEB
      vi1pEbzw6Ks9ZnDRvaYSP70AcqE4YMjovRwixr11ABS+VxS5vZZkaz1s9ym9vewxu2uhEz7VYaC9
      FJg0PGkElj2ku3e9czpbvv8qYL2Gz9e94OH/vTZMHLywdbK8NVjRveE2tj7RZSy+T7lkvvDLirwl
      9Z887XchvkOYqr1lNHm+ZnEbvq7xhL3W6E2+FZkWvk5CTb66PJs8cEYovt443b1uCy6+bM4Dvmok
      VT0n8mk+TrfWvh1+WD3Cjgm9jaQCPq8yDL6Ac6O+PdUyvlIUl71X19U92lslvgAYE757g2y9NJzU
      PTR85r33MUK8j4EGPeopJz4VstC9beBAvoCrSTlrADC+M0S5vRS/qz5O7ti8zVCUPUNzwzzELE69
      HpUYvpXcc75QUZc93+GYPAFgIL7QEK++A+5ZPcvJTzz5q5Q8wIiCvhpnDj6ybxM9qQEPvl7Pkr5T
      sym+l8osvtWhIb5gcU6+EvQLvi7iBr5GP426XcmKPjmCIj3HkJC9y4Ejvog4eb2HmHm9gy9YPvLz
      KT4+Qro8opz4vfrr7j3BC1i+PKR+PdATOb7nw6A9Zg8CvlzdHL4e9Qq+dO6CPUmEjz7Ynrs9xC23
      PXZgMD2nHxW+ZZUlvhuUoDxi/1E+72+Evq9u8bzdtCc9xJA+PWamb7yJd0a9e3wDvpPYJb7mLA09
      jUmPvu6yhzwtANY9uq4vvtKRvzwzel6+/KUavU8gYL5xbrG90BtoOzoPEb6HXxG+3jMlvo3Umb3Q
      FWm+/bFsvSPUT76xsrW7TbXpvZahAr70xyy+1VzwvXJHUL71nl6+botYviqKDL76RWy+pjRJu3OR
      z711GMC+N+i2vZJN0DsNax29wO0rviinEL5B2fC7hpZiPS/Xezw+QuC9rwhKvo4C5jt4WDe+RhQk
      vjfmv700aIk9LvE2vo42gr7d+r+85X3UvRJE4zq91t+92QIrvhwqJjpwhae7hWbavUrQDr500T+9
      LCRKvtFI2jxWi6O80G4gvl2Xr71Ntqm+rsbpvWUHIr6iCBQ9IJ/YvcW6Ib57yzi+Q4AXvvSl5r1k
      CQC++UlavWI//LqmXwO+gC2BvfThAr3y8wG+Q27IvQXAh76RW5a914BDvfuBSL1TvMa8FcXePB7D
      yr0VUhi+03ZXveE+ZL7es1u+g4ipvX7Z+r20A909RK0KvlFdLr4S8hS+GHLLvv7t8b1t0iU9i5KL
      vYxH6b1pr4O+ZS1vvTMpCr2nJPy9TE6wvMWTb74J9la+Z9EFviu/b76ciwi+fYCYvv4OA77y27e9
      7hcUvrHpDr0lay6+nuz/vMyaEL7QEpq9ZagmvhGtMj3nbce70YGyvTfovb1NK3a7jlsTvdXjAT79
      4Yq+hXmBPBpirT0VFx898UV0vfb3xr1ytyg8YBs7viR9n70rAA6+fydKvlW3wTzCGqc7IUh8vaLU
      r71sCI29XwnDvZ/FsL2TzTm+01KJPRlgMjy/ugu+tAdAvqSPqz2LbZW9hmLsvSNjZr5TEg89CtYN
      PdKT8L2wkjK6/tOYvA4oML5ANpS9E3FNvpn2Ab0HNxa+0n1svQjLir05sAG+BiQcvhhADb5r6BK+
      yr2NvAnRbT3rGfi8kTkAvHU8uL2sxoy9W4UlvbyZh72rYaC9+37cu50iybrAC588Eaylu3xaFL5P
      MSS+indAvbpLoL3lZpe9woAyvChtgL56Sv88HVHdvau+0bwR2GO72RiQu+cy470v1xi+IfbvvTpg
      Mr7M8hU7jHQsPY0SB75vaqW97pOZuyLdnb1YV2K9IPkpvv7luT13BWi8tcWOvZ0yBL4zivu9Ou8E
      vI9wR72zvi4776Z7vf4DMb3OLuC9Ko6ovTk96zxsOTK+TcwuPmpq2r2jV4K+fbUNvnRBBr0JZsI9
      WqmhvCvRPb6u6R09K53Dve2XOL7HbBS8qFKovXvbGr5k0oe9ZDVVvtr9gr1QrNW9j5XgvYk6Bz5f
      5Du9Ah+FPNotOj3N3gg92gcKvaCUl753xNq8IIpnPmzXhL7znNs9TneGPQm+aT4sODs+UcSBPsLJ
      bL3c/t86L8fWPc6iwr1WqUy9BxjJvrDYnDtJPYS94mcdvslZFb6E1DQ8DIxVPk+cE759Pk+9isXk
      vZkOIL4pLpA9sO8kvaD0HD6PxLO+BjhsviGAib5K1B2+rwuevo89jT1nC0E+vsPFvgzLVDurtbi8
      658lvkeI2Dwc1RQ+beTevI3Jrz5F5Oc8i9elPL8cyD3msAU9DGhCPnS6LzxbAJa+0SYrPq9NKT1V
      VQK+l1UsvhIonr1rs4G+w+AIPQ2Egr5YPo+8yJcgPmvmLL2Ycys+6vZ9voX3ib7Z8XO+c4YEvodC
      ZD19LYu9YyxqPQaTJD4MqUO+kCV0vuTsRz3Nsi6/sX8ivEWqJLwWylG+OW/dvbv2Uz1kaxS9QE4g
      v3tEQL7HxmW+NmkovhcGIr8kuQA+RR7UvJXdeL7sx669CKWGu+sq5L1mhpO91yuDvX0zor4xjEm9
      wqJXvq0w1L7Pwmq+xb0Lvs70nL4pQjm+bU60PcQ6WD1SR4u+VVyhvtO6Uzz0Yg6+JOaFvbZjlLzH
      H6i93tLmvUuD5L1Yvrm8UYVOPf2AgD2RYYG+qQq1vWnqor6vXF++BICsvjyWfL4O0tY9CpraveuA
      SL4/G6++otLuvVoiiL7PvMs9k9nkvXB/Lz1WqdA9/7NzPsGTZj2i3YE96HSFPKWDj74ohvo7WgEM
      vrqsgb52+Wc+Q40lPm4VhD5/e8g+pnv5vZOQeD7Txfa87ehPPkBCGb2bfw0/Kj5evjVkrTyiPUI+
      H9rjPeiRzLwaVoY9CZeEvR9Siz6AoLs8FvSLvRq8aT6ZobS+Bsk6PQJqbT0E74Y9In6ivkXc6ztY
      vmQ9/21LvMy8C75nzq0+XKzQvo67Bb5yHc+9drLFvqfDIj7R3FA+husQPJJYr70ZZvg94+t1PihR
      6j1chUU+dE5evdOwzz2P0Lk8XfWSPlb1/j39tUo+HSiVvnFmt7wVzBc+oUeJPtURmj1unDO+F6hm
      vrFiU74n4WA+44NMPqEop74DONi92p3nPeZvNb9bQRy/3mU3vl38Zr6G7bG+mn1dPi5yTD7XDpG9
      aPxUvnwSED+GnRQ+qz4Tv5gke75Ofg+8llsQPlomJz+FjUQ+tGTNvRdpGz8PbOS+Rykqvo9HBr8n
      FzS/KRtnvy8CSL5IbqQ9fB1dvKyHBb89GTe/JduCPpp9Kr4y/Y0+nmvRvlJXlb6zLbm+nG2ZPrNU
      Yr3yVxC/6kBmvnkQzL5pW7I+bHhbv9ArAL9yygO+UMEZvzUrFD66bw+/1NDHvopYGb9vpay+CEFh
      v3HlFz9Xd4q93UBGPsOl3b4KnQg+4OncPSKZPj3f6dw9qKMGPjxDnj0jmT49PEOePU+yMD4IRZo+
      8YO5PsqO3j4=
